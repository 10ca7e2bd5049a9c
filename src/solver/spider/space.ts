import { KING } from '../../core/card';
import { cardsIn, isEmpty, placesOf, type Place, type Position } from '../../core/position';
import {
  countOf,
  packMove,
  scatter,
  secondWord,
  sourceOf,
  STOCK_MOVE,
  targetOf,
  type Children,
  type Space,
} from '../search/space';
import { codeOf, CODES, EMPTY_PILE, Piles, rankOf } from './piles';
import type { Weights } from './weights';

export const PILES = 10;

/* After the hash, a state has the deals left in the stock, the runs left to finish, and its piles. */
const DEALS_LEFT = 2;
const RUNS_LEFT = 3;
const FIRST_PILE = 4;

/** `promising` leaves out moves that almost never help. Only a search of `all` can prove anything. */
export type Breadth = 'promising' | 'all';

/** Spider with every card known, scored by how tangled the piles are. */
export class SpiderSpace implements Space {
  readonly words = FIRST_PILE + PILES;
  readonly #weights: Weights;
  readonly #all: boolean;
  readonly #piles: Piles;
  /** The index, in a position, of its first pile. */
  readonly #offset: number;
  /** The card that each pile gets from each deal, as `(dealsLeft - 1) * PILES + pile`. */
  readonly #stock: Int32Array;
  /** What each top card adds to the score, as `(dealsLeft * PILES + pile) * CODES + card`. */
  readonly #topCosts: Int32Array;
  /** For the state being expanded: each pile's share of the score, and a bit for each pile by its top rank. */
  readonly #shares = new Int32Array(PILES);
  readonly #pilesByRank = new Int32Array(16);

  constructor(position: Position, weights: Weights, breadth: Breadth) {
    const piles = (this.#piles = new Piles(weights));
    this.#weights = weights;
    this.#all = breadth === 'all';
    this.#offset = position.findIndex(({ kind }) => kind === 'pile');
    const stock = cardsIn(position, 'stock').map(codeOf);
    this.#stock = Int32Array.from(stock, (_, index) => stock[index - 2 * (index % PILES) + PILES - 1]!);
    this.#topCosts = Int32Array.from({ length: (stock.length + PILES) * CODES }, (_, index) => {
      const coming = this.#stock[Math.floor(index / CODES) - PILES];
      const foreseen = coming === undefined ? 0 : piles.linkCost(index % CODES, coming);
      return piles.topCost(index % CODES) + ((foreseen * weights.foresight) >> 4);
    });
  }

  get bytes(): number {
    return this.#piles.bytes;
  }

  pack(position: Position, into: Int32Array, at: number): void {
    const pileOf = ({ cards, faceDown }: Place): number =>
      cards
        .map(codeOf)
        .reduce(
          (pile, card, depth) =>
            depth > 0 && depth <= faceDown
              ? this.#piles.addOnFaceDown(pile, card)
              : this.#piles.add(pile, card, 1),
          EMPTY_PILE,
        );
    into[at + DEALS_LEFT] = cardsIn(position, 'stock').length / PILES;
    into[at + RUNS_LEFT] = placesOf(position, 'foundation').filter(isEmpty).length;
    into.set(placesOf(position, 'pile').map(pileOf), at + FIRST_PILE);
    this.#rehash(into, at);
  }

  expand(states: Int32Array, at: number, children: Children): void {
    const piles = this.#piles;
    const shares = this.#shares;
    const byRank = this.#pilesByRank;
    const dealsLeft = states[at + DEALS_LEFT]!;
    const runsLeft = states[at + RUNS_LEFT]!;
    let score = runsLeft * this.#weights.unfinishedRun;
    for (let rank = 0; rank < byRank.length; rank++) byRank[rank] = 0;
    for (let index = 0; index < PILES; index++) {
      const pile = states[at + FIRST_PILE + index]!;
      shares[index] = this.#share(dealsLeft, index, piles.cost(pile), piles.top(pile));
      score += shares[index]!;
      byRank[rankOf(piles.top(pile))]! |= 1 << index;
    }
    // Which empty pile is filled matters only to the deals still to come.
    const empties = dealsLeft > 0 ? byRank[0]! : byRank[0]! & -byRank[0]!;
    children.count = 0;

    for (let from = 0; from < PILES; from++) {
      const source = states[at + FIRST_PILE + from]!;
      const top = piles.top(source);
      const length = piles.runLength(source);
      for (let count = length; count > 0; count--) {
        const whole = count === length;
        const left = whole ? piles.below(source) : source;
        const mayFillGap = whole
          ? left !== EMPTY_PILE || (this.#all && dealsLeft > 0)
          : this.#all || (count === 1 && dealsLeft > 0);
        let targets = (byRank[rankOf(top) + count]! & ~(1 << from)) | (mayFillGap ? empties : 0);
        if (targets === 0) continue;
        const lifted =
          score -
          shares[from]! +
          this.#share(dealsLeft, from, piles.cost(left), whole ? piles.top(left) : top + count);
        for (; targets !== 0; targets &= targets - 1) {
          const to = 31 - Math.clz32(targets & -targets);
          const target = states[at + FIRST_PILE + to]!;
          const joined = piles.top(target) === top + count ? piles.runLength(target) + count : 0;
          // A run is only worth splitting to make a longer one.
          if (!whole && !this.#all && target !== EMPTY_PILE && joined <= length) continue;
          const landed = lifted - shares[to]! + this.#shareAfter(dealsLeft, to, target, top, count);
          children.add(
            packMove(this.#offset + from, this.#offset + to, count),
            joined === KING && runsLeft === 1 ? 0 : landed,
          );
        }
      }
    }
    // With a deal left, fewer than ten cards are on the table when fewer than ten are unaccounted for.
    if (dealsLeft > 0 && (empties === 0 || runsLeft * KING - dealsLeft * PILES < PILES)) {
      children.add(STOCK_MOVE, this.#scoreAfterDeal(states, at));
    }
  }

  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    for (let word = 0; word < this.words; word++) into[intoAt + word] = states[at + word]!;
    if (move === STOCK_MOVE) {
      const row = --into[intoAt + DEALS_LEFT]! * PILES;
      for (let index = 0; index < PILES; index++)
        this.#land(into, intoAt, index, this.#stock[row + index]!, 1);
      this.#rehash(into, intoAt);
      return;
    }
    const from = sourceOf(move) - this.#offset;
    const source = states[at + FIRST_PILE + from]!;
    this.#put(into, intoAt, from, this.#piles.remove(source, countOf(move)));
    this.#land(into, intoAt, targetOf(move) - this.#offset, this.#piles.top(source), countOf(move));
  }

  #share(dealsLeft: number, index: number, cost: number, top: number): number {
    return cost + this.#topCosts[(dealsLeft * PILES + index) * CODES + top]!;
  }

  #finishes(pile: number, top: number, count: number): boolean {
    return this.#piles.top(pile) === top + count && this.#piles.runLength(pile) + count === KING;
  }

  /** A pile's share once a run has landed on it, less the credit if that finishes a run. */
  #shareAfter(dealsLeft: number, index: number, pile: number, top: number, count: number): number {
    const piles = this.#piles;
    if (piles.top(pile) !== top + count)
      return this.#share(dealsLeft, index, piles.costUnder(pile, top + count - 1), top);
    if (!this.#finishes(pile, top, count)) return this.#share(dealsLeft, index, piles.cost(pile), top);
    const left = piles.below(pile);
    return this.#share(dealsLeft, index, piles.cost(left), piles.top(left)) - this.#weights.unfinishedRun;
  }

  #scoreAfterDeal(states: Int32Array, at: number): number {
    const dealsLeft = states[at + DEALS_LEFT]! - 1;
    let score = states[at + RUNS_LEFT]! * this.#weights.unfinishedRun;
    for (let index = 0; index < PILES; index++) {
      score += this.#shareAfter(
        dealsLeft,
        index,
        states[at + FIRST_PILE + index]!,
        this.#stock[dealsLeft * PILES + index]!,
        1,
      );
    }
    return score;
  }

  #land(states: Int32Array, at: number, index: number, top: number, count: number): void {
    const pile = states[at + FIRST_PILE + index]!;
    const finishes = this.#finishes(pile, top, count);
    if (finishes) states[at + RUNS_LEFT]!--;
    this.#put(states, at, index, finishes ? this.#piles.below(pile) : this.#piles.add(pile, top, count));
  }

  #put(states: Int32Array, at: number, index: number, pile: number): void {
    this.#hashPile(states, at, index, -1);
    states[at + FIRST_PILE + index] = pile;
    this.#hashPile(states, at, index, 1);
  }

  /** Once the stock is out, the order of the piles no longer matters. */
  #hashPile(states: Int32Array, at: number, index: number, sign: number): void {
    const hash = scatter(
      states[at + FIRST_PILE + index]! * 4 + (states[at + DEALS_LEFT]! > 0 ? index + 1 : 0),
    );
    states[at]! += sign * hash;
    states[at + 1]! += sign * secondWord(hash);
  }

  #rehash(states: Int32Array, at: number): void {
    states[at] = states[at + 1] = states[at + DEALS_LEFT]!;
    for (let index = 0; index < PILES; index++) this.#hashPile(states, at, index, 1);
  }
}
