import { ACE, KING, SUITS, type Face } from '../../core/card';
import { scatter, withRoom } from '../search/space';
import type { Weights } from './weights';

/** Within a suit, the card that is one rank higher has the next code. 0 is no card. */
export const codeOf = ({ rank, suit }: Face): number => (SUITS.indexOf(suit) << 4) | rank;
export const rankOf = (code: number): number => code & 15;
export const CODES = 64;

export const EMPTY_PILE = 0;

/* The words of a pile. Its shape has the top card, the top run's length, and whether that lies on a face-down card. */
const BELOW = 0;
const SHAPE = 1;
const COST = 2;
const RUNS = 3;
const WORDS = 4;
const ON_FACE_DOWN = 1 << 12;
const MOST_BURIED_RUNS = 6;

/** The cost of each card lying on each other, as `under * CODES + head`. */
function linkCosts(weights: Weights): Int32Array {
  return Int32Array.from({ length: CODES * CODES }, (_, link) => {
    const under = rankOf(link / CODES);
    const head = rankOf(link);
    if (under === 0) return head === KING ? weights.kingBase : weights.base;
    if (under === head + 1) return weights.offSuit;
    return (under > head ? weights.breakDown : weights.breakUp) + (head === KING ? weights.kingOnCard : 0);
  });
}

/**
 * Every pile that a search has met, each stored once as its top run and the pile below that. A pile is
 * then one number, and a move makes two look-ups.
 */
export class Piles {
  readonly #weights: Weights;
  readonly #links: Int32Array;
  #words: Int32Array = new Int32Array(4096);
  #used = WORDS;
  #index = new Int32Array(4096);

  constructor(weights: Weights) {
    this.#weights = weights;
    this.#links = linkCosts(weights);
  }

  get bytes(): number {
    return 2 * (this.#words.byteLength + this.#index.byteLength);
  }

  top(pile: number): number {
    return this.#words[pile + SHAPE]! & 63;
  }

  runLength(pile: number): number {
    return (this.#words[pile + SHAPE]! >> 8) & 15;
  }

  below(pile: number): number {
    return this.#words[pile + BELOW]!;
  }

  cost(pile: number): number {
    return this.#words[pile + COST]!;
  }

  /** The cost of a pile's top card being what it is. */
  topCost(top: number): number {
    return rankOf(top) === ACE ? this.#weights.aceOnTop : 0;
  }

  /** The cost of a card lying face up on another. */
  linkCost(under: number, head: number): number {
    return under === head + 1 ? 0 : this.#links[under * CODES + head]!;
  }

  /** The cost of a pile once a new run with this head lies on it. */
  costUnder(pile: number, head: number): number {
    const burial = this.#weights.buriedRun * Math.min(MOST_BURIED_RUNS, this.#words[pile + RUNS]!);
    return this.cost(pile) + this.#links[this.top(pile) * CODES + head]! + burial;
  }

  /** The pile with a run of `length` cards, down to `top`, put on it. A finished run is not removed. */
  add(pile: number, top: number, length: number): number {
    if (this.top(pile) !== top + length) return this.#intern(pile, top | (length << 8));
    return this.#intern(this.below(pile), this.#words[pile + SHAPE]! - length + (length << 8));
  }

  /** The pile with a card put on its face-down top. */
  addOnFaceDown(pile: number, card: number): number {
    return this.#intern(pile, card | (1 << 8) | ON_FACE_DOWN);
  }

  remove(pile: number, count: number): number {
    if (count === this.runLength(pile)) return this.below(pile);
    return this.#intern(this.below(pile), this.#words[pile + SHAPE]! + count - (count << 8));
  }

  #slotOf(below: number, shape: number): number {
    const words = this.#words;
    const mask = this.#index.length - 1;
    for (let slot = scatter(Math.imul(below, 8191) + shape) & mask; ; slot = (slot + 1) & mask) {
      const pile = this.#index[slot]!;
      if (pile === 0 || (words[pile + BELOW] === below && words[pile + SHAPE] === shape)) return slot;
    }
  }

  #intern(below: number, shape: number): number {
    const slot = this.#slotOf(below, shape);
    if (this.#index[slot] !== 0) return this.#index[slot]!;
    const pile = this.#used;
    const words = (this.#words = withRoom(this.#words, (this.#used += WORDS)));
    words[pile + BELOW] = below;
    words[pile + SHAPE] = shape;
    words[pile + RUNS] = words[below + RUNS]! + 1;
    const head = this.top(pile) + this.runLength(pile) - 1;
    words[pile + COST] = this.costUnder(below, head) + (shape & ON_FACE_DOWN ? this.#weights.faceDown : 0);
    this.#index[slot] = pile;
    if (this.#used > 2 * this.#index.length) this.#growIndex();
    return pile;
  }

  #growIndex(): void {
    const words = this.#words;
    this.#index = new Int32Array(2 * this.#index.length);
    for (let pile = WORDS; pile < this.#used; pile += WORDS) {
      this.#index[this.#slotOf(words[pile + BELOW]!, words[pile + SHAPE]!)] = pile;
    }
  }
}
