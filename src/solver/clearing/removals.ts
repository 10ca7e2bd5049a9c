import { KING } from '../../core/card';
import { partnerRank } from '../../core/clearing';
import { ones } from '../cards';
import { scatter } from '../search/space';
import { StateTable } from '../search/state-table';
import { firstOf, type Spread } from './spread';
import { NEVER } from './steps';

/** How many cards of each rank below the king the stock and waste hold is one number, with a digit from 0 to 4 for each. */
export const ONE_OF_RANK = Int32Array.from({ length: KING + 1 }, (_, rank) =>
  rank % KING === 0 ? 0 : 5 ** (rank - 1),
);

const MOST_BYTES = 10_000_000;

/**
 * Pyramid as it would be if every card of the stock and waste were always at hand. That game is soon solved, and the
 * real one needs at least as many removals. Most lost positions are lost even so.
 */
export class Removals {
  /** For each rank, the table's cards that have it. */
  readonly ofRank: Int32Array;
  readonly spread: Spread;
  /** For each card, those on the table that could ever be uncovered together with it, and make 13. */
  readonly partners: Int32Array;
  readonly #known = new StateTable(MOST_BYTES);
  readonly #key = new Int32Array(2);

  constructor(spread: Spread) {
    this.spread = spread;
    const setOf = (cards: readonly number[]): number => cards.reduce((set, card) => set | (1 << card), 0);
    this.ofRank = Int32Array.from(spread.ofRank, setOf);
    this.partners = Int32Array.from(spread.ranks, (rank, card) =>
      setOf(
        (spread.ofRank[partnerRank(rank)] ?? []).filter(
          (other) => rank > 0 && !spread.isInFront(card, other) && !spread.isInFront(other, card),
        ),
      ),
    );
  }

  freeIn(table: number): number {
    let free = 0;
    for (let left = table; left !== 0; left &= left - 1)
      if ((this.spread.frontLow[firstOf(left)]! & table) === 0) free |= left & -left;
    return free;
  }

  /** The fewest that clear a table, or `NEVER`. */
  fewest(table: number, spare: number): number {
    if (table === 0) return 0;
    const known = this.#known.get(this.#keyOf(table, spare), 0);
    if (known > 0) return known;
    const fewest = this.#search(table, spare);
    this.#known.set(this.#keyOf(table, spare), 0, fewest);
    return fewest;
  }

  #keyOf(table: number, spare: number): Int32Array {
    this.#key[0] = scatter(table + Math.imul(spare, 0x9e3779b1));
    this.#key[1] = spare;
    return this.#key;
  }

  #search(table: number, spare: number): number {
    const { ranks } = this.spread;
    const free = this.freeIn(table);
    const king = free & this.ofRank[KING]!;
    if (king !== 0) return Math.min(NEVER, 1 + this.fewest(table ^ (king & -king), spare));
    const least = this.#leastFor(table, spare);
    let best = NEVER;
    for (let left = free; left !== 0 && best > least; left &= left - 1) {
      const bit = left & -left;
      for (
        let others = this.partners[firstOf(bit)]! & left;
        others !== 0 && best > least;
        others &= others - 1
      )
        best = Math.min(best, 1 + this.fewest(table ^ bit ^ (others & -others), spare));
    }
    for (let left = free; left !== 0 && best > least; left &= left - 1) {
      const one = ONE_OF_RANK[partnerRank(ranks[firstOf(left)]!)]!;
      if (((spare / one) | 0) % 5 > 0)
        best = Math.min(best, 1 + this.fewest(table ^ (left & -left), spare - one));
    }
    return best;
  }

  /** Each pair of ranks by itself: as many as can be pair off on the table, and the others need spare cards. */
  #leastFor(table: number, spare: number): number {
    let least = ones(table & this.ofRank[KING]!);
    for (let rank = 1; 2 * rank < KING; rank++) {
      const lower = table & this.ofRank[rank]!;
      const higher = table & this.ofRank[partnerRank(rank)]!;
      const pairs = this.mostPairs(lower, higher);
      const sparesOf = (wanted: number): number => ((spare / ONE_OF_RANK[wanted]!) | 0) % 5;
      if (ones(lower) - pairs > sparesOf(partnerRank(rank)) || ones(higher) - pairs > sparesOf(rank))
        return NEVER;
      least += ones(lower) + ones(higher) - pairs;
    }
    return least;
  }

  /** Among the cards of two ranks that make 13. */
  mostPairs(lower: number, higher: number): number {
    if (lower === 0 || higher === 0) return 0;
    const rest = lower & (lower - 1);
    let most = 0;
    for (let others = this.partners[firstOf(lower)]! & higher; others !== 0; others &= others - 1)
      most = Math.max(most, 1 + this.mostPairs(rest, higher ^ (others & -others)));
    return most > 0 ? most : this.mostPairs(rest, higher);
  }
}
