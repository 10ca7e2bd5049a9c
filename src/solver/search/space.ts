import type { Position } from '../../core/position';
import { carry, USE_STOCK, type Move } from '../../core/rules';

/**
 * A game as the searches see it. A state is `words` integers at some offset of an array, and its first
 * two are a 64-bit hash that is the same for positions which play alike.
 */
export interface Space {
  readonly words: number;
  /** Memory that the space itself holds. */
  readonly bytes: number;
  /** Writes the state of the position that the space was made for, or of one reached from it. */
  pack(position: Position, into: Int32Array, at: number): void;
  /** Lists the moves from a state, each with the score of where it leads: lower is better, and 0 is won. */
  expand(states: Int32Array, at: number, children: Children): void;
  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void;
}

/** A space in which one move may stand for several of the game's, and whose scores count those spent so far. */
export interface CostedSpace extends Space {
  /** The game's own moves for a winning line. */
  spellOut(line: readonly number[]): Move[];
}

const MOST_CHILDREN = 1024;

export class Children {
  count = 0;
  /** Children that score above this are of no use, and may be left out. */
  ceiling = 0x3fffffff;
  readonly moves = new Int32Array(MOST_CHILDREN);
  readonly scores = new Int32Array(MOST_CHILDREN);

  add(move: number, score: number): void {
    this.moves[this.count] = move;
    this.scores[this.count++] = score;
  }
}

/** A search yields every few milliseconds, so that it can be paused, timed or dropped. */
export type Search<Result> = Generator<undefined, Result>;

/** A winning line; or none, because every position was seen or because the search gave up. */
export type Outcome = readonly number[] | 'exhausted' | 'gave up';

/* A move is one integer, with the places numbered as in the position. */
export const STOCK_MOVE = 0;
export const packMove = (from: number, to: number, count: number): number => from | (to << 5) | (count << 10);
export const sourceOf = (move: number): number => move & 31;
export const targetOf = (move: number): number => (move >> 5) & 31;
export const countOf = (move: number): number => move >> 10;

export const unpackMove = (move: number): Move =>
  move === STOCK_MOVE ? USE_STOCK : carry({ from: sourceOf(move), count: countOf(move) }, targetOf(move));

/** Scatters an integer's bits. States add these up, so the order of their parts does not matter. */
export function scatter(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  bits = Math.imul(bits ^ (bits >>> 15), 0x846ca68b);
  return bits ^ (bits >>> 16);
}

/** Turns one scattered part into its share of the hash's second word. */
export const secondWord = (scattered: number): number => scatter(scattered + 0x632be5ab);

/** The same array if it has room for `length` items, else a larger copy. */
export function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(Math.max(length, array.length * 2));
  larger.set(array);
  return larger;
}
