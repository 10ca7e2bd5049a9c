import type { Position } from '../../core/position';
import type { Move } from '../../core/rules';
import { beam } from './beam';
import type { CostedSpace, Search } from './space';

/** The space of one attempt, which offers no move that would make a line of `limit` moves or more. */
export type SpaceFor = (limit: number) => CostedSpace;

const FIRST_WIDTH = 16;
/** Longer than any line that a beam has a use for. */
const NO_LIMIT = 250;
const BEAM = { limit: NO_LIMIT, statesPerSlice: 512 };
/** Where the stock leads from stage to stage, the moves that the earliest may go without a better score. */
const PATIENCE = 6;

/** Beams that double in width for as long as the memory lasts, each looking only for a shorter win than the last. */
export class Widening {
  readonly #spaceFor: SpaceFor;
  readonly #position: Position;
  readonly #mostBytes: number;
  readonly #stages: number;
  #attempt = 0;
  #shortest = Infinity;
  #isSpent = false;

  constructor(spaceFor: SpaceFor, position: Position, allBytes: number, stages = 1) {
    this.#stages = stages;
    this.#spaceFor = spaceFor;
    this.#position = position;
    // The last attempt's arrays linger while the next one's grow.
    this.#mostBytes = allBytes / 2;
  }

  /** Beams until one wins, or the memory is spent. */
  *firstWin(): Search<Move[] | undefined> {
    let line: Move[] | undefined;
    while (!line && !this.#isSpent) line = yield* this.#next();
    return line;
  }

  /** Yields a win, and then each shorter one. One that needs no more than `fewest` moves is the shortest. */
  *shorten(first: Move[] | undefined, fewest: number): Generator<Move[] | 'shortest' | undefined, void> {
    this.#shortest = first?.length ?? Infinity;
    yield first;
    while (this.#shortest > fewest && !this.#isSpent) yield yield* this.#next();
    if (this.#shortest <= fewest) yield 'shortest';
  }

  *#next(): Search<Move[] | undefined> {
    const space = this.#spaceFor(Math.min(NO_LIMIT, this.#shortest));
    const width = FIRST_WIDTH << this.#attempt++;
    const [stages, mostBytes] = [this.#stages, this.#mostBytes];
    const patience = stages > 1 ? PATIENCE : NO_LIMIT;
    const outcome = yield* beam(space, this.#position, { ...BEAM, width, stages, patience, mostBytes });
    this.#isSpent = outcome === 'gave up';
    const line = typeof outcome === 'string' ? undefined : space.spellOut(outcome);
    if (!line || line.length >= this.#shortest) return undefined;
    this.#shortest = line.length;
    return line;
  }
}
