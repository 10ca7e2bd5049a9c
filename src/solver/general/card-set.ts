import { rankOf } from './shape';

/** Some faces, a bit each. One set is used again and again, since a search reads millions of piles. */
export class CardSet {
  #low = 0;
  #high = 0;

  clear(): void {
    this.#low = this.#high = 0;
  }

  add(card: number): void {
    if (card < 32) this.#low |= 1 << card;
    else this.#high |= 1 << card;
  }

  meets(other: CardSet): boolean {
    return ((this.#low & other.#low) | (this.#high & other.#high)) !== 0;
  }

  hasLowerOfSuit(card: number): boolean {
    return (((card < 32 ? this.#low : this.#high) >>> (card & 16)) & ((1 << rankOf(card)) - 1)) !== 0;
  }
}

export function setOf(cards: readonly number[]): CardSet {
  const set = new CardSet();
  for (const card of cards) set.add(card);
  return set;
}
