import { isRed, KING, type Face } from '../core/card';
import { placesOf, topOf, type Position } from '../core/position';

/**
 * Runs alternate colours, so the cards fall into two chains. A card's kind is twice its rank, plus which chain
 * it belongs to, and it goes on the kind that is two higher.
 */
export const kindOf = ({ rank, suit }: Face): number => 2 * rank + ((rank + Number(isRed(suit))) & 1);

export const LOWEST_KING = 2 * KING;

/* Where suits matter, a card is a number from 4 to 55: twice its kind, plus which of that kind's twins it is. */

export const numberOf = (face: Face): number =>
  2 * kindOf(face) + Number(face.suit === 'H' || face.suit === 'S');

export const rankOf = (card: number): number => card >> 2;

/** Suits are numbered so that `suit ^ 1` has the same colour, and `suit ^ 2` and `suit ^ 3` the other. */
export const suitOf = (card: number): number => (card & 3) ^ ((card >> 1) & 2);

export const cardOf = (rank: number, suit: number): number => 4 * rank + (suit ^ ((rank & 1) << 1));

export const goesOn = (card: number, parent: number): boolean => (card >> 1) + 2 === parent >> 1;

/** How many bits are set. */
export function ones(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/* The foundations are one word, with four bits for the height of each suit. */

export const ALL_HOME = 0x1111 * KING;

export const oneMoreOf = (suit: number): number => 1 << (4 * suit);

export const heightOf = (homes: number, suit: number): number => (homes >> (4 * suit)) & 15;

export const cardsHome = (homes: number): number =>
  heightOf(homes, 0) + heightOf(homes, 1) + heightOf(homes, 2) + heightOf(homes, 3);
export const homesIn = (position: Position): number =>
  placesOf(position, 'foundation').reduce((homes, foundation) => {
    const top = topOf(foundation);
    return top ? homes + top.rank * oneMoreOf(suitOf(numberOf(top))) : homes;
  }, 0);

/** The rank of a suit's next card if autoplay would send it home, else 0. */
export function autoplayRank(homes: number, suit: number): number {
  const height = heightOf(homes, suit);
  const isSpent = height < 2 || (heightOf(homes, suit ^ 2) >= height && heightOf(homes, suit ^ 3) >= height);
  return isSpent && height < KING ? height + 1 : 0;
}

/** Each of them takes a move to get home, so no win is shorter than this. */
export const cardsAway = (position: Position): number =>
  position.reduce((sum, { kind, cards }) => sum + (kind === 'foundation' ? 0 : cards.length), 0);
