import { dealPosition } from '../core/deal';
import { gradeOfDeal, type Adviser } from './adviser';
import type { DealQueue } from './deal-queue';
import { HintSource, type FactStore } from './hint-source';
import type { Ask } from './solver-client';

/** A deal that takes longer than this to win is passed over, so that its hints will be quick as well. */
const FIND_MS = 1500;

/** A random deal that the solver has just won. Nothing if the solver has failed, or has yet to prove any deal of the game. */
export async function findWinnableDeal(
  { game, ask }: Adviser,
  randomDeal: () => number,
): Promise<number | undefined> {
  while (game.family.levels) {
    const deal = randomDeal();
    const question = { position: dealPosition(game.rules, deal), findMs: FIND_MS, shortenMs: 0 };
    const answer = await ask({ purpose: 'next deal', question });
    if (!answer || answer.verdict === 'winnable') return answer && deal;
  }
  return undefined;
}

/** From now on the solver works ahead, whenever the queue lacks a deal of the chosen grade. */
export function keepQueueFilled(
  queue: DealQueue,
  {
    adviser,
    randomDeal,
    facts,
  }: { readonly adviser: Adviser; readonly randomDeal: () => number; readonly facts: FactStore },
): void {
  const { game } = queue;
  let isSearching = false;
  const search = async (): Promise<void> => {
    isSearching = true;
    while (queue.needsDeal.value) {
      const deal = await findWinnableDeal(adviser, randomDeal);
      const grade = deal && (await gradeOfDeal(adviser, deal, 'next deal'));
      if (!deal || grade === undefined) break;
      if (grade !== null) queue.put(grade, deal);
    }
    isSearching = false;
  };
  queue.needsDeal.subscribe(() => {
    if (!isSearching) void search();
  });

  // The next deal's proved par is stored, so that neither it nor the first hint has to be waited for.
  const unhurried: Ask = (request) => adviser.ask({ ...request, purpose: 'next deal' });
  let study: HintSource | undefined;
  queue.ahead.subscribe((deal) => {
    study?.dismiss();
    if (game.provesPar && deal !== undefined) study = new HintSource(game, deal, unhurried, facts);
  });
}
