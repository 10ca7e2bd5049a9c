import { goesHome, leavesFoundation } from '../../src/core/autoplay';
import { cardsOf, placeAt } from '../../src/core/position';
import { mean, type Figures } from './figures';
import { turns, type Step, type Steps } from './steps';

/* What would look odd to a person who follows the hints. */

const passesTurn = ({ move, before, legal }: Step): boolean =>
  move.kind === 'stock' && legal.some((way) => turns(before, way) && !goesHome(before, way));

/** Whether a move takes the cards of the one before it away again, when that one has shown nothing or sent them home. */
function movesAgain({ move, before }: Step, last: Step | undefined): boolean {
  if (move.kind !== 'carry' || last?.move.kind !== 'carry') return false;
  const isSame = cardsOf(before, move)[0]?.id === cardsOf(last.before, last.move)[0]?.id;
  return (
    isSame &&
    (leavesFoundation(before, move) ||
      placeAt(before, last.move.from).faceDown === placeAt(last.before, last.move.from).faceDown)
  );
}

export function oddnessIn(
  games: readonly Steps[],
): Figures & Record<'uses of the stock past a turn' | 'taken back' | 'straight back in all', number> {
  const inGame = (test: (step: Step, last: Step | undefined) => boolean): number =>
    mean(games.map(({ steps }) => steps.filter((step, at) => test(step, steps[at - 1])).length));
  const isTakenBack = ({ before, move }: Step): boolean => leavesFoundation(before, move);
  return {
    'uses of the stock past a turn': inGame(passesTurn),
    'taken back': inGame(isTakenBack),
    'straight back in all':
      games.length * inGame((step, last) => isTakenBack(step) && movesAgain(step, last)),
    'cards moved twice in a row': inGame(movesAgain),
  };
}
