import { exitIn, pairOf } from '../../core/clearing';
import { applyMove } from '../../core/moves';
import type { Position } from '../../core/position';
import { carry, USE_STOCK, type Move, type Rules } from '../../core/rules';
import { withRoom } from '../search/space';

/* A step is one integer: so many uses of the stock, and then the top cards of no place, one or two. */

export const STOCK = 0;
export const WASTE = 1;
export const NOWHERE = 255;

export const stepOf = (draws: number, place = NOWHERE, other = NOWHERE): number =>
  draws | (place << 8) | (other << 16);
const drawsIn = (step: number): number => step & 255;
const placeIn = (step: number): number => (step >> 8) & 255;
export const movesIn = (step: number): number => drawsIn(step) + (placeIn(step) === NOWHERE ? 0 : 1);

export function spellOut(rules: Rules, start: Position, steps: readonly number[]): Move[] {
  const moves: Move[] = [];
  let position = start;
  const play = (move: Move): void => {
    moves.push(move);
    position = applyMove(rules, position, move);
  };
  for (const step of steps) {
    const [from, other] = [placeIn(step), step >> 16];
    for (let draws = drawsIn(step); draws > 0; draws--) play(USE_STOCK);
    if (other !== NOWHERE) play(pairOf(position, from, other));
    else if (from !== NOWHERE) play(carry({ from, count: 1 }, exitIn(position)));
  }
  return moves;
}

/** More moves than any game has, which stands for no win at all. */
export const NEVER = 170;

/*
 * A state is three words. The first two say which cards are left, and `time` how many uses of the stock would lead to
 * where it now stands. From any time, a later one is reached by drawing, so an earlier one is never worse.
 */
export const [TABLE, REST, TIME, STEP, BOUND, ORDER] = [0, 1, 2, 3, 4, 5];
export const ENTRY = 6;

/** A stack of states, each with the step that led to it and a number of moves that it is sure to need. */
export class Entries {
  words: Int32Array = new Int32Array(256 * ENTRY);
  end = 0;

  /** Of the steps from one state, those of a lower `order` are tried first. A bound of 0 is a win. */
  add(table: number, rest: number, time: number, step: number, bound: number, order: number): void {
    const words = (this.words = withRoom(this.words, this.end + ENTRY));
    const at = this.end;
    words[at + TABLE] = table;
    words[at + REST] = rest;
    words[at + TIME] = time;
    words[at + STEP] = step;
    words[at + BOUND] = bound;
    words[at + ORDER] = order;
    this.end += ENTRY;
  }
}

/** A clearing game as the search sees it. */
export interface ClearingSpace {
  readonly start: readonly [table: number, rest: number, time: number];
  /** Adds the steps from a state. It may leave out one that another is sure to equal, in moves too. */
  expand(table: number, rest: number, time: number, entries: Entries): void;
}
