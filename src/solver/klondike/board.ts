import { KING } from '../../core/card';
import { cardsIn, placesOf, type Position } from '../../core/position';
import { cardOf, heightOf, homesIn, LOWEST_KING, numberOf, oneMoreOf, ones, suitOf } from '../cards';

/* A move is a card and one of these. Which of two equal parents the card goes on is settled later. */
export const TO_HOME = 64;
export const TO_PILE = 128;
export const cardIn = (move: number): number => move & 63;

export const PILES = 7;
export const KINGS = 3 << LOWEST_KING;

/**
 * One Klondike state. A run can be shifted between two equal parents at will, so it does not matter which
 * face-up card lies on which: only which cards are face up, and which of those have yet to move.
 */
export class Board {
  /** For each pile, the cards that have never moved, up to its first face-up one, which is its head. */
  readonly dealt: readonly (readonly number[])[];
  /** The waste and then the stock, in the order that they are turned. */
  readonly pack: readonly number[];
  /** Three bits for each pile: how many of its dealt cards are left. */
  heights = 0;
  homes = 0;
  /** A bit for each card that is still in the pack, and how many of those are on the waste. */
  inPack = 0;
  turned = 0;
  /** How often the waste has been turned over, where the passes are limited. */
  recycles = 0;
  /** A bit for each kind, in a word for each twin: the face-up cards in the piles, and the heads among them. */
  shown0 = 0;
  shown1 = 0;
  heads0 = 0;
  heads1 = 0;
  /** The moves so far that did not go to a foundation. */
  detours = 0;
  readonly #pileOf = new Uint8Array(64);
  /** A card's bit in `inPack`. */
  readonly #packBit = new Int32Array(64);

  constructor(position: Position) {
    const piles = placesOf(position, 'pile');
    const waste = cardsIn(position, 'waste');
    this.dealt = piles.map(({ cards, faceDown }) => cards.slice(0, faceDown + 1).map(numberOf));
    this.pack = [...waste, ...cardsIn(position, 'stock').reverse()].map(numberOf);
    this.pack.forEach((card, index) => (this.#packBit[card] = 1 << index));
    this.inPack = 2 ** this.pack.length - 1;
    this.turned = waste.length;
    this.homes = homesIn(position);
    piles.forEach(({ cards, faceDown }, pile) => {
      const dealt = this.dealt[pile]!;
      for (const card of dealt) this.#pileOf[card] = pile;
      for (const card of cards.slice(faceDown + 1)) this.#flip(numberOf(card), false);
      this.heights += dealt.length << (3 * pile);
      this.#turnHead(pile);
    });
  }

  heightOfPile(pile: number): number {
    return (this.heights >> (3 * pile)) & 7;
  }

  isShown(card: number): boolean {
    return (((card & 1 ? this.shown1 : this.shown0) >> (card >> 1)) & 1) === 1;
  }

  isInPack(card: number): boolean {
    return (this.inPack & this.#packBit[card]!) !== 0;
  }

  /** Whether a card is the top of the waste. */
  isOnWaste(card: number): boolean {
    return this.isInPack(card) && ones(this.inPack & (this.#packBit[card]! - 1)) === this.turned - 1;
  }

  /** The card that a suit's foundation needs, or 0. */
  nextOf(suit: number): number {
    const height = heightOf(this.homes, suit);
    return height === KING ? 0 : cardOf(height + 1, suit);
  }

  /** A bit for each kind that has more cards face up than there are children to lie on them. */
  uncovered(): number {
    const loose0 = (this.shown0 & ~this.heads0) << 2;
    const loose1 = (this.shown1 & ~this.heads1) << 2;
    return (
      ((this.shown0 | this.shown1) & ~(loose0 | loose1)) | (this.shown0 & this.shown1 & ~(loose0 & loose1))
    );
  }

  emptyPiles(): number {
    return PILES - ones(this.heads0 | (this.shown0 & KINGS)) - ones(this.heads1 | (this.shown1 & KINGS));
  }

  /** A bit for each kind that some pile would take. */
  placeable(): number {
    return (this.uncovered() >> 2) | (this.emptyPiles() > 0 ? KINGS : 0);
  }

  /** Moves a card from wherever it is. Using the stock to get at it is the caller's to count. */
  move(move: number): void {
    const card = cardIn(move);
    const bit = this.#packBit[card]!;
    if (this.inPack & bit) {
      this.inPack ^= bit;
      this.turned = ones(this.inPack & (bit - 1));
    } else if (!this.isShown(card)) {
      this.homes -= oneMoreOf(suitOf(card));
      this.detours++;
    } else if (((card & 1 ? this.heads1 : this.heads0) >> (card >> 1)) & 1) {
      const pile = this.#pileOf[card]!;
      this.#flip(card, true);
      this.heights -= 1 << (3 * pile);
      this.#turnHead(pile);
    } else this.#flip(card, false);
    if (move & TO_HOME) this.homes += oneMoreOf(suitOf(card));
    else {
      this.#flip(card, false);
      this.detours++;
    }
  }

  #turnHead(pile: number): void {
    const height = this.heightOfPile(pile);
    if (height > 0) this.#flip(this.dealt[pile]![height - 1]!, true);
  }

  #flip(card: number, isHead: boolean): void {
    const bit = 1 << (card >> 1);
    if (card & 1) {
      this.shown1 ^= bit;
      if (isHead) this.heads1 ^= bit;
    } else {
      this.shown0 ^= bit;
      if (isHead) this.heads0 ^= bit;
    }
  }
}
