import { KING } from '../../core/card';
import type { Position } from '../../core/position';

/** A set of the table's cards is two words: `low` has a bit for each of the first so many, and `high` the rest. */
export const IN_LOW = 28;

export const lowBit = (card: number): number => (card < IN_LOW ? 1 << card : 0);
export const highBit = (card: number): number => (card < IN_LOW ? 0 : 1 << (card - IN_LOW));
export const firstOf = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The cards of a table that is being cleared, numbered pile by pile. An empty pile keeps one number. */
export class Spread {
  /** All the cards that are there. */
  readonly low: number = 0;
  readonly high: number = 0;
  /** 0 for a card that has gone, and less for a blank. */
  readonly ranks: number[] = [];
  readonly places: number[] = [];
  /** For each card, all those that must go before it. */
  readonly frontLow: number[] = [];
  readonly frontHigh: number[] = [];
  readonly ofRank: number[][] = [];

  constructor(position: Position) {
    const firsts: number[] = [];
    for (let rank = 0; rank <= KING; rank++) this.ofRank.push([]);
    for (const { kind, cards } of position) {
      firsts.push(this.ranks.length);
      for (let count = kind === 'pile' ? Math.max(1, cards.length) : 0; count > 0; count--) {
        this.ranks.push(0);
        this.places.push(firsts.length - 1);
        this.frontLow.push(0);
        this.frontHigh.push(0);
      }
    }
    // A pile is covered only by later ones.
    for (let place = position.length - 1; position[place]?.kind === 'pile'; place--) {
      const { cards, coveredBy = [] } = position[place]!;
      for (let depth = cards.length - 1; depth >= 0; depth--) {
        const card = firsts[place]! + depth;
        const { rank } = cards[depth]!;
        this.ranks[card] = rank;
        if (rank > 0) this.ofRank[rank]!.push(card);
        this.low |= lowBit(card);
        this.high |= highBit(card);
        if (depth < cards.length - 1) this.#putBehind(card, card + 1);
        else for (const other of coveredBy) this.#putBehind(card, firsts[other]!);
      }
    }
  }

  has(card: number, low: number, high: number): boolean {
    return ((low & lowBit(card)) | (high & highBit(card))) !== 0;
  }

  /** Whether a card is among some, and none of them is in front of it. */
  isFree(card: number, low: number, high: number): boolean {
    return ((low & this.frontLow[card]!) | (high & this.frontHigh[card]!)) === 0 && this.has(card, low, high);
  }

  /** For each rank, the cards that have one of its neighbours'. */
  followersBy(neighbours: readonly (readonly number[])[]): number[][] {
    return neighbours.map(([one = 0, other = 0]) => this.ofRank[one]!.concat(this.ofRank[other]!));
  }

  isInFront(card: number, of: number): boolean {
    return this.has(card, this.frontLow[of]!, this.frontHigh[of]!);
  }

  #putBehind(card: number, other: number): void {
    if (this.ranks[other] === 0) return;
    this.frontLow[card]! |= this.frontLow[other]! | lowBit(other);
    this.frontHigh[card]! |= this.frontHigh[other]! | highBit(other);
  }
}
