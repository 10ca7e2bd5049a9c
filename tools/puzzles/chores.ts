import { goesHome } from '../../src/core/autoplay';
import { applyMove, carriesOf } from '../../src/core/moves';
import { isEmpty, placeAt, type Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import type { Kind } from './kinds';
import type { Found } from './stages';

/** A FreeCell win with fewer moves than this, besides those that send a card home, leaves nothing to find. */
const FEWEST_TO_FIND = 3;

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
  if (goal === 'empty-pile')
    return start.some(({ kind }, from) => kind === 'pile' && isSweptAway(rules, start, from, line.length));
  return goal === 'win' && line.filter((move) => !goesHome(start, move)).length < FEWEST_TO_FIND;
}
