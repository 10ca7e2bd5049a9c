import { KING } from '../../core/card';
import type { Position } from '../../core/position';

/** A set of the table's cards is two words: `low` has a bit for each of the first so many, and `high` the rest. */
export const IN_LOW = 28;
const MOST_CARDS = 36;

export const lowBit = (card: number): number => (card < IN_LOW ? 1 << card : 0);
export const highBit = (card: number): number => (card < IN_LOW ? 0 : 1 << (card - IN_LOW));
export const firstOf = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The cards of a table that is being cleared, numbered pile by pile. An empty pile keeps one number. */
export class Spread {
  /** All the cards that are there. */
  readonly low: number = 0;
  readonly high: number = 0;
  readonly size: number = 0;
  /** 0 for a card that has gone, and less for a blank. */
  readonly ranks = new Int8Array(MOST_CARDS);
  readonly places = new Int8Array(MOST_CARDS);
  /** For each card, all those that must go before it. */
  readonly frontLow = new Int32Array(MOST_CARDS);
  readonly frontHigh = new Int32Array(MOST_CARDS);
  readonly ofRank: number[][] = Array.from({ length: KING + 1 }, () => []);

  constructor(position: Position) {
    const firsts = position.map(() => 0);
    for (const [place, { kind, cards }] of position.entries()) {
      if (kind !== 'pile') continue;
      firsts[place] = this.size;
      this.size += Math.max(1, cards.length);
    }
    // A pile is covered only by later ones.
    for (let place = position.length - 1; position[place]?.kind === 'pile'; place--) {
      const { cards, coveredBy = [] } = position[place]!;
      for (let depth = cards.length - 1; depth >= 0; depth--) {
        const [card, { rank }] = [firsts[place]! + depth, cards[depth]!];
        this.ranks[card] = rank;
        this.places[card] = place;
        this.ofRank[rank]?.push(card);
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

  isInFront(card: number, of: number): boolean {
    return this.has(card, this.frontLow[of]!, this.frontHigh[of]!);
  }

  #putBehind(card: number, other: number): void {
    if (this.ranks[other] === 0) return;
    this.frontLow[card]! |= this.frontLow[other]! | lowBit(other);
    this.frontHigh[card]! |= this.frontHigh[other]! | highBit(other);
  }
}
