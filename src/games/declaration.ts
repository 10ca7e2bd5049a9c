import type { Suit } from '../core/card';
import type { Place } from '../core/position';

/* What a game is declared from. It is plain data, so that a table's page can carry its own. docs/adding-a-game.md explains it. */

/** How a card lies on one that is a rank higher. */
export type Sequence = 'alternating' | 'in-suit' | 'any-suit';

export interface Piles {
  /** How many cards each pile gets, in one round or more. A round goes row by row, and passes over piles that are full. */
  readonly deal: readonly (readonly number[])[];
  /** How many of each pile's cards lie face down. */
  readonly faceDown?: readonly number[];
  /** Where each pile lies, if they do not stand in a row. A later pile covers any that it overlaps. */
  readonly spots?: readonly NonNullable<Place['spot']>[];
  readonly build: Sequence;
  /** Cards in order, where `any-suit` building is in order only within a suit; as many as there is room for; or any. */
  readonly lift: 'run' | 'run-by-room' | 'any-group';
  readonly empty: 'any' | 'king';
}

/** A foundation for each suit of each deck. It is built up from the ace, or collects a run that leaves by itself. */
export type Foundations = { readonly take: 'cards'; readonly giveBack?: boolean } | { readonly take: 'runs' };

export type Stock =
  | { readonly feeds: 'waste'; readonly cards: number; readonly passes?: number }
  | { readonly feeds: 'piles'; readonly needsFullPiles: boolean };

/** Points for finished runs less moves, or for each play less a fine for each pass after the free ones. */
export type Points =
  { readonly for: 'runs' } | { readonly for: 'plays'; readonly freeRecycles: number; readonly fine: number };

export interface Declaration {
  readonly decks?: number;
  /** The four suits of a deck, in the order that the deal numbers rely on. */
  readonly suits?: readonly Suit[];
  readonly piles: Piles;
  /** Cards that the piles leave over go to the cells if there are any, else to the stock. */
  readonly cells?: number;
  /** A game without them is won by sorting the piles. */
  readonly foundations?: Foundations;
  readonly stock?: Stock;
  readonly points?: Points;
  readonly hasPublishedSolutions?: boolean;
}

/** So many piles, each with so many cards. */
export const even = (piles: number, cards: number): number[] => Array<number>(piles).fill(cards);

/** So many piles, each with one card more than the last. */
export const stairs = (piles: number, first = 1): number[] =>
  Array.from({ length: piles }, (_, pile) => first + pile);

/** One deck in eight piles. A game that is dealt so, face up, has Microsoft FreeCell's deals. */
export const WHOLE_DECK = [...even(4, 7), ...even(4, 6)];
