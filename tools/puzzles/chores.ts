import { goesHome } from '../../src/core/autoplay';
import { applyMove, carriesOf } from '../../src/core/moves';
import { isEmpty, placeAt, type Place, type Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import type { Kind } from './kinds';
import type { Found } from './stages';

/** One or two cards that go home are only steps on the way. */
const FEWEST_TO_COUNT = 3;

/** Whether most of a solution is sending cards home, so that the puzzle is counting them. */
function isCounting({ start, line }: Omit<Found, 'from'>): boolean {
  const home = line.filter((move) => goesHome(start, move)).length;
  return home >= FEWEST_TO_COUNT && home > line.length / 2;
}

/** Whether a pile is emptied in time by putting each of its cards home or in a cell. */
function isSweptAway(rules: Rules, position: Position, from: number, moves: number): boolean {
  if (isEmpty(placeAt(position, from))) return true;
  return (
    moves > 0 &&
    carriesOf(rules, position, { from, count: 1 }).some(
      (move) =>
        placeAt(position, move.to).kind !== 'pile' &&
        isSweptAway(rules, applyMove(rules, position, move), from, moves - 1),
    )
  );
}

/** A person sees through these at a glance, though the weak players do not. */
export function isChore(rules: Rules, goal: Kind['goal'], { start, line }: Omit<Found, 'from'>): boolean {
  // Its line only shows what the one move is for.
  if (goal === 'only-move') return false;
  const canSweep = ({ kind }: Place, from: number): boolean =>
    kind === 'pile' && isSweptAway(rules, start, from, line.length);
  return isCounting({ start, line }) || (goal === 'empty-pile' && start.some(canSweep));
}
