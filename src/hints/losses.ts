import { dealPosition, type DealId } from '../core/deal';
import type { Game } from '../games/catalogue';
import { DEAL_MS, type FactStore } from './hint-source';
import type { Ask } from './solver-client';

/**
 * A game may be given up before the solver has a verdict on its deal, and an import brings no proofs. This asks about
 * each such deal once, so that none which cannot be won counts as a loss. `onDeadDeal` hears of each that cannot.
 */
export async function judgeLostDeals(
  game: Game,
  deals: Iterable<DealId>,
  {
    ask,
    facts,
    onDeadDeal,
  }: { readonly ask: Ask; readonly facts: FactStore; readonly onDeadDeal?: () => void },
): Promise<void> {
  for (const deal of deals) {
    if (await facts.get(game.id, deal)) continue;
    const question = { position: dealPosition(game.rules, deal), findMs: DEAL_MS, shortenMs: 0 };
    const answer = await ask({ purpose: 'indicator', question });
    if (!answer) return;
    const { verdict, moves: line, optimal } = answer;
    // A table in another tab may have found out more in the meantime.
    if (await facts.get(game.id, deal)) continue;
    await facts.put({
      game: game.id,
      deal,
      verdict,
      line,
      optimal,
      grade: null,
      settled: verdict === 'unwinnable',
    });
    if (verdict === 'unwinnable') onDeadDeal?.();
  }
}
