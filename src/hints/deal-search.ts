import { dealPosition } from '../core/deal';
import type { Answer } from '../core/question';
import type { Game } from '../games/catalogue';
import type { AskCoach } from './coaching';
import type { DealQueue } from './deal-queue';
import { HintSource, type FactStore } from './hint-source';
import type { Ask } from './solver-client';

/** A deal that takes longer than this to win is passed over, so that its hints will be quick as well. */
const FIND_MS = 1500;

interface SearchParts {
  readonly ask: Ask;
  readonly randomDeal: () => number;
}

/** A random deal that the solver has just won, with its grade if nothing is hidden. Nothing if the solver has failed. */
export async function findWinnableDeal(
  { rules }: Game,
  { ask, randomDeal }: SearchParts,
): Promise<({ readonly deal: number } & Pick<Answer, 'grade'>) | undefined> {
  for (;;) {
    const deal = randomDeal();
    const question = { position: dealPosition(rules, deal), findMs: FIND_MS, shortenMs: 0, grade: true };
    const answer = await ask({ purpose: 'next deal', question });
    if (!answer || answer.verdict === 'winnable') return answer && { ...answer, deal };
  }
}

/** From now on the solver works ahead, whenever the queue lacks a deal of the chosen grade. */
export function keepQueueFilled(
  queue: DealQueue,
  parts: SearchParts & { readonly facts: FactStore; readonly askCoach: AskCoach },
): void {
  const { game } = queue;
  let isSearching = false;
  const search = async (): Promise<void> => {
    isSearching = true;
    while (queue.needsDeal.value) {
      const found = await findWinnableDeal(game, parts);
      if (!found) break;
      const { deal } = found;
      const { hidesCards } = game.family;
      const grade = hidesCards
        ? await parts.askCoach({ purpose: 'next deal', question: { kind: 'grade', deal } })
        : found.grade;
      if (grade !== undefined) queue.put(grade, deal);
      else if (hidesCards) break;
    }
    isSearching = false;
  };
  queue.needsDeal.subscribe(() => {
    if (!isSearching) void search();
  });

  // The next deal's proved par is stored, so that neither it nor the first hint has to be waited for.
  const unhurried: Ask = (request) => parts.ask({ ...request, purpose: 'next deal' });
  let study: HintSource | undefined;
  queue.ahead.subscribe((deal) => {
    study?.dismiss();
    if (game.provesPar && deal !== undefined) study = new HintSource(game, deal, unhurried, parts.facts);
  });
}
