import { KING, type Card } from './card';
import {
  faceUpCount,
  isCovered,
  isEmpty,
  placeAt,
  placesOf,
  topOf,
  type Place,
  type Position,
} from './position';
import { carry, type Carry, type Line, type Move } from './rules';

/*
 * The moves of the games that clear a table. A neighbour is carried to the waste, and a king to the discards.
 * A pair is carried as its higher card onto its lower, and then both go to the discards.
 */

export const discardIn = (position: Position): number => position.findIndex(({ kind }) => kind === 'discard');

/** The place that a card goes to when it leaves by itself. */
export const exitIn = (position: Position): number =>
  position.findLastIndex(({ kind }) => kind === 'discard' || kind === 'waste');

export const partnerRank = (rank: number): number => KING - rank;

/** The table's cards that lie face up and uncovered. */
export const freeCards = (position: Position): Card[] =>
  placesOf(position, 'pile').flatMap((pile) =>
    faceUpCount(pile) === 0 || isCovered(position, pile) ? [] : (topOf(pile) ?? []),
  );

/** The cards that a move clears, the higher first. A move in any other kind of game clears none. */
export function cardsCleared(position: Position, move: Move): Card[] {
  if (move.kind === 'stock') return [];
  const [source, target] = [placeAt(position, move.from), placeAt(position, move.to)];
  const hasPairs = discardIn(position) >= 0;
  if (!hasPairs && target.kind !== 'waste') return [];
  return (hasPairs && target.kind !== 'discard' ? [source, target] : [source]).flatMap(
    (place) => topOf(place) ?? [],
  );
}

/** The move that pairs the top cards of two places, whichever was picked first. */
export function pairOf(position: Position, one: number, other: number): Carry {
  const rankAt = (index: number): number => topOf(placeAt(position, index))?.rank ?? 0;
  const [from, to] = rankAt(one) < rankAt(other) ? [other, one] : [one, other];
  return carry({ from, count: 1 }, to);
}

/** How many cards have been cleared since the stock was last used. */
export const chainIn = ({ moves }: Pick<Line, 'moves'>): number =>
  moves.length - 1 - moves.findLastIndex(({ kind }) => kind === 'stock');

/** How many peaks have been cleared. */
export const peaksCleared = (position: Position): number =>
  placesOf(position, 'pile').filter((pile) => pile.spot?.y === 0 && isEmpty(pile)).length;

/** The piles row by row from the top, in a game where they lie over one another. */
export function rowsOf(position: Position): Place[][] | undefined {
  const piles = placesOf(position, 'pile');
  const heights = [...new Set(piles.flatMap(({ spot }) => spot?.y ?? []))];
  return heights.length > 0 ? heights.map((y) => piles.filter(({ spot }) => spot?.y === y)) : undefined;
}

export const rowsCleared = (position: Position): number =>
  rowsOf(position)?.filter((row) => row.every(isEmpty)).length ?? 0;

/** The row of a pile that has a spot, from 0 at the back. Any other pile begins in row 0. */
export const rowOf = (position: Position, { spot }: Place): number =>
  rowsOf(position)?.findIndex(([first]) => first?.spot?.y === spot?.y) ?? 0;

/** The landmark that a move has passed, if any. Pairs clear a table by its rows, and chains by its peaks. */
export function landmarkOf(before: Position, after: Position): 'row' | 'peak' | undefined {
  const [landmark, count] =
    discardIn(before) >= 0 ? (['row', rowsCleared] as const) : (['peak', peaksCleared] as const);
  return count(after) > count(before) ? landmark : undefined;
}
