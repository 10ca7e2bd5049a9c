import { type Place } from '../../core/position';
import { kindOf } from '../cards';

/** A stretch of a pile that is one run: the kinds of its highest card and of its lowest. */
export interface Segment {
  readonly head: number;
  readonly top: number;
}

/** Bottom to top. There is a break between each two. */
export function segmentsOf(pile: Place): Segment[] {
  const segments: Segment[] = [];
  for (const kind of pile.cards.map(kindOf)) {
    const continued = segments.at(-1)?.top === kind + 2 ? segments.pop() : undefined;
    segments.push({ head: continued?.head ?? kind, top: kind });
  }
  return segments;
}

/** A condition is a pile and the most breaks that it may have left. These two need no pile. */
const ALWAYS = [0, 99];
const NEVER = [0, -1];

/**
 * A bound on how often a run must leave its break for a cell or an empty pile, because both cards that
 * it could go on are still buried.
 *
 * No move makes a new break, so how many each pile has left says which cards are buried. In an easier
 * game where any unburied card takes its child, the fewest such detours depend on those counts alone,
 * and are worked out once for each.
 */
export class Detours {
  /** Counts of breaks are the digits of an index, and these are the digits' values. */
  readonly strides: Int32Array;
  /** One more than the answer, or 0 while it is unknown. */
  readonly #known: Uint8Array;
  /** For the run above each break, the two conditions under which a parent is unburied. */
  readonly #parents: Int8Array[];
  readonly #breaks: Int8Array;

  constructor(piles: readonly (readonly Segment[])[], inCells: readonly number[]) {
    let size = 1;
    this.strides = Int32Array.from(piles, ({ length }) => (size *= length || 1) / (length || 1));
    this.#known = new Uint8Array(size);
    this.#known[0] = 1;
    this.#breaks = new Int8Array(piles.length);
    const whereIs = (kind: number): number[] => {
      const holds = ({ head, top }: Segment): boolean =>
        kind <= head && kind >= top && (kind - top) % 2 === 0;
      const found = piles.flatMap((pile, index) =>
        pile.flatMap((segment, level) => (holds(segment) ? [index, level] : [])),
      );
      return [...(inCells.includes(kind) ? ALWAYS : []), ...found, ...NEVER, ...NEVER].slice(0, 4);
    };
    this.#parents = piles.map((pile) => Int8Array.from(pile.flatMap(({ head }) => whereIs(head + 2))));
  }

  get bytes(): number {
    return this.#known.byteLength;
  }

  at(index: number): number {
    if (this.#known[index] !== 0) return this.#known[index]! - 1;
    for (let pile = this.strides.length - 1, rest = index; pile >= 0; pile--) {
      this.#breaks[pile] = rest / this.strides[pile]!;
      rest %= this.strides[pile]!;
    }
    return this.#workOut(index);
  }

  #workOut(index: number): number {
    const breaks = this.#breaks;
    let fewest = Infinity;
    // A free move never hurts, so the first one found is enough.
    for (let pile = 0; pile < breaks.length && fewest === Infinity; pile++) {
      const parents = this.#parents[pile]!;
      const at = 4 * breaks[pile]!;
      if (
        at > 0 &&
        (breaks[parents[at]!]! <= parents[at + 1]! || breaks[parents[at + 2]!]! <= parents[at + 3]!)
      ) {
        fewest = this.#after(index, pile);
      }
    }
    if (fewest === Infinity) {
      for (let pile = 0; pile < breaks.length; pile++) {
        if (breaks[pile]! > 0) fewest = Math.min(fewest, 1 + this.#after(index, pile));
      }
    }
    this.#known[index] = fewest + 1;
    return fewest;
  }

  #after(index: number, pile: number): number {
    const next = index - this.strides[pile]!;
    if (this.#known[next] !== 0) return this.#known[next]! - 1;
    this.#breaks[pile]!--;
    const fewest = this.#workOut(next);
    this.#breaks[pile]!++;
    return fewest;
  }
}
