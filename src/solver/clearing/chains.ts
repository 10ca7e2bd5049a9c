import { ACE, KING } from '../../core/card';
import { cardsIn, placeAt, type Position } from '../../core/position';
import type { Rules } from '../../core/rules';
import { ones } from '../cards';
import { highBit, lowBit, Spread } from './spread';
import { NEVER, stepOf, WASTE, type ClearingSpace, type Entries } from './steps';

/** For each rank, those that may follow it. Nothing follows rank 0, which stands for a card that is about to be covered. */
export function neighboursUnder(rules: Rules): number[][] {
  const card = (rank: number): { id: 0; rank: number; suit: 'S' } => ({ id: 0, rank, suit: 'S' });
  const ranks = Array.from({ length: KING }, (_, index) => ACE + index);
  const waste = placeAt(rules.deal([]), WASTE);
  return [0, ...ranks].map((top) =>
    ranks.filter(
      (rank) => top > 0 && rules.mayLand([card(rank)], { ...waste, cards: [card(top)] }, []) === true,
    ),
  );
}

/** A state's second word has the table's `high` cards, and above them the rank that the waste shows. */
const TOP = 8;

/** TriPeaks and Golf. Every card takes one move, so the shortest win is the one that draws least. */
export class ChainSpace implements ClearingSpace {
  readonly start: ClearingSpace['start'];
  readonly #spread: Spread;
  /** For each rank, the table's cards that may follow it. */
  readonly #followers: number[][];
  readonly #stock: number[];
  readonly #wraps: boolean;
  /** For each rank, the table's cards that have it, as two words. */
  readonly #ofRank = new Int32Array(2 * (KING + 1));
  /** For each rank, how many cards want one to follow, and how many there are to be followed. */
  readonly #wanting = new Int32Array(KING + 2);
  readonly #offered = new Int32Array(KING + 2);
  #entries!: Entries;

  constructor(rules: Rules, position: Position) {
    const spread = (this.#spread = new Spread(position));
    const neighbours = neighboursUnder(rules);
    this.#wraps = neighbours[KING]!.includes(ACE);
    this.#followers = spread.followersBy(neighbours);
    for (const card of spread.ofRank.flat()) {
      this.#ofRank[2 * spread.ranks[card]!]! |= lowBit(card);
      this.#ofRank[2 * spread.ranks[card]! + 1]! |= highBit(card);
    }
    this.#stock = cardsIn(position, 'stock')
      .map(({ rank }) => rank)
      .reverse();
    this.start = [spread.low, spread.high | ((cardsIn(position, 'waste').at(-1)?.rank ?? 0) << TOP), 0];
  }

  expand(low: number, rest: number, time: number, entries: Entries): void {
    const high = rest & ((1 << TOP) - 1);
    const top = rest >> TOP;
    const left = ones(low) + ones(high);
    this.#entries = entries;
    if (top > 0) {
      this.#addPlays(low, high, top, time, 0, left);
      this.#addEnd(low, high, time, stepOf(0), left, 1);
      return;
    }
    for (let drawn = time, seen = 0; drawn < this.#stock.length; drawn++) {
      const rank = this.#stock[drawn]!;
      if (!((seen >> rank) & 1)) this.#addPlays(low, high, rank, drawn + 1, drawn + 1 - time, left);
      seen |= 1 << rank;
    }
  }

  /** Each card needs one of its own to follow, from the table or the stock. This is how far the stock must go for that. */
  #leastDraws(low: number, high: number, time: number): number {
    const wanting = this.#wanting;
    const offered = this.#offered;
    const ofRank = this.#ofRank;
    for (let rank = ACE; rank <= KING; rank++)
      offered[rank] = wanting[rank] = ones(low & ofRank[2 * rank]!) + ones(high & ofRank[2 * rank + 1]!);
    // Each draw makes up for one card at most, or where king and ace meet, one at each end.
    for (
      let drawn = time, lack = Math.max(1, this.#lack() >> Number(this.#wraps));
      drawn + lack <= this.#stock.length;
    ) {
      for (; lack > 0; lack--) offered[this.#stock[drawn++]!]!++;
      if ((lack = this.#lack()) === 0) return drawn - time;
      if (this.#wraps) lack = 1;
    }
    return NEVER;
  }

  /** How many cards find none to follow. Where king and ace meet, each is offered at both ends, which only errs on the safe side. */
  #lack(): number {
    const wanting = this.#wanting;
    const offered = this.#offered;
    offered[KING + 1] = this.#wraps ? offered[ACE]! : 0;
    let lack = 0;
    let below = this.#wraps ? offered[KING]! : 0;
    let level = offered[ACE]!;
    for (let rank = ACE; rank <= KING; rank++) {
      const above = offered[rank + 1]! - Math.max(0, wanting[rank]! - below);
      if (above < 0) lack -= above;
      below = level;
      level = Math.max(0, above);
    }
    return lack;
  }

  #addPlays(low: number, high: number, top: number, time: number, draws: number, left: number): void {
    const spread = this.#spread;
    for (const card of this.#followers[top]!) {
      if (!spread.isFree(card, low, high)) continue;
      const lowLeft = low ^ lowBit(card);
      const highLeft = high ^ highBit(card);
      const rank = spread.ranks[card]!;
      const step = stepOf(draws, spread.places[card]);
      if (left === 1 || this.#goesOn(lowLeft, highLeft, rank))
        this.#entries.add(lowLeft, highLeft | (rank << TOP), time, step, left - 1, draws);
      else this.#addEnd(lowLeft, highLeft, time, step, left - 1, draws);
    }
  }

  #goesOn(low: number, high: number, top: number): boolean {
    for (const card of this.#followers[top]!) if (this.#spread.isFree(card, low, high)) return true;
    return false;
  }

  /** Chains that leave the same cards meet again before the next draw. */
  #addEnd(low: number, high: number, time: number, step: number, left: number, order: number): void {
    const draws = this.#leastDraws(low, high, time);
    if (draws < NEVER) this.#entries.add(low, high, time, step, left + draws, order + 1);
  }
}
