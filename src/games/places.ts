import type { Card } from '../core/card';
import type { Place, PlaceKind } from '../core/position';

const emptyPlace = (kind: PlaceKind, name: string): Place => ({ kind, name, cards: [], faceDown: 0 });

export const cells = (count: number): Place[] =>
  Array.from({ length: count }, (_, index) => emptyPlace('cell', 'abcd'.charAt(index)));

export const foundations = (count: number): Place[] =>
  Array.from({ length: count }, () => emptyPlace('foundation', 'h'));

/** The first of the cards ends up on top. */
export const stock = (cards: readonly Card[]): Place => ({
  ...emptyPlace('stock', 's'),
  cards: [...cards].reverse(),
  faceDown: cards.length,
});

export const waste = (): Place => emptyPlace('waste', 'w');

/** Deals cards face up into piles, row by row and left to right. */
export const faceUpRows = (cards: readonly Card[], count: number): Place[] =>
  Array.from({ length: count }, (_, pile) => ({
    ...emptyPlace('pile', String((pile + 1) % 10)),
    cards: cards.filter((_, index) => index % count === pile),
  }));

export const showingOnlyTop = (pile: Place): Place => ({ ...pile, faceDown: pile.cards.length - 1 });
