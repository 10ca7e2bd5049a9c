import { signal } from '@preact/signals-core';
import type { Analysis } from '../../core/analysis';
import { t } from '../../i18n/t';
import { mistakeAt } from '../../puzzles/mistakes';
import { costliest, judgedMoves } from '../../review/judgement';
import { reviewOf, type ReadLink } from '../../review/link';
import { PuzzleStore } from '../../storage/puzzle-store';
import { bindActions } from '../kit/actions';
import { fill } from '../kit/elements';
import { puzzleAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import { clock } from '../shell/device';
import { tell } from '../shell/tabs';

/** Makes puzzles of a game's worst moves: at once if it was played here, and on request if it may be somebody else's. */
export async function offerMistakes(
  link: ReadLink,
  analysis: Analysis,
  { store, database }: App,
): Promise<void> {
  const { game, deal, moves, hinted } = link;
  const moments = costliest(judgedMoves(analysis).filter(({ move }) => !hinted.includes(move)));
  const mistakes = moments.map((moment, rank) =>
    mistakeAt({ game: game.id, deal }, analysis, moment, clock.date() - rank),
  );
  const [worst] = mistakes;
  if (!worst) return;
  const isKept = signal(false);
  const keep = async (): Promise<void> => {
    isKept.value = await new PuzzleStore(database).addMistakes(mistakes);
    tell('saved');
  };
  const records = await store.ofDeal(game.id, deal);
  if (records.some((record) => reviewOf(game, record).moves.join() === moves.join())) await keep();
  const practise = async (): Promise<void> => {
    await keep();
    if (isKept.value) location.assign(puzzleAddress(worst.id));
  };
  fill(document, { 'practise-label': t.review.practise({ count: mistakes.length }) });
  bindActions({ practise: { run: practise, isShown: () => true } });
}
