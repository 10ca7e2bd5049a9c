import type { Suit } from '../core/card';
import type { Place } from '../core/position';

/* What a game is declared from. It is plain data, so that a table's page can carry its own. docs/adding-a-game.md explains it. */

/** How a card lies on one that is a rank higher. */
export type Sequence = 'alternating' | 'in-suit' | 'any-suit';

export interface DealtPiles {
  /** How many cards each pile gets, in one round or more. A round goes row by row, and passes over piles that are full. */
  readonly deal: readonly (readonly number[])[];
  /** How many of each pile's cards lie face down. */
  readonly faceDown?: readonly number[];
  /** Where each pile lies, if they do not stand in a row. A later pile covers any that it overlaps. */
  readonly spots?: readonly NonNullable<Place['spot']>[];
}

export interface Piles extends DealtPiles {
  readonly build: Sequence;
  /** Cards in order, where `any-suit` building is in order only within a suit; as many as there is room for; or any. */
  readonly lift: 'run' | 'run-by-room' | 'any-group';
  readonly empty: 'any' | 'king';
  /** Whether a king goes on an ace. */
  readonly wraps?: boolean;
}

/** A foundation for each suit of each deck. It is built up from the ace, or collects a run that leaves by itself. */
export type Foundations =
  | {
      readonly take: 'cards';
      readonly giveBack?: boolean;
      /** The first is dealt a card, which must stay there. All start at its rank, and go on from king to ace. */
      readonly startsWithDealtCard?: boolean;
    }
  | { readonly take: 'runs' };

export type Stock =
  | {
      readonly feeds: 'waste';
      readonly cards: number;
      readonly passes?: number;
      readonly showsTop?: boolean;
      /** Whether the table spreads the waste out to be read. Only its top card is in play all the same. */
      readonly spreadsWaste?: boolean;
    }
  | { readonly feeds: 'piles'; readonly needsFullPiles: boolean };

export type Points =
  /** Finished runs less moves. */
  | { readonly for: 'runs' }
  /** Each play, less a fine for each pass after the free ones. */
  | { readonly for: 'plays'; readonly freeRecycles: number; readonly fine: number }
  /** Play money: the deck has a price, and each card on a foundation pays. */
  | { readonly for: 'stake'; readonly price: number; readonly perCard: number }
  /** Each removal, and a bonus for each row from the front. */
  | { readonly for: 'removals'; readonly each: number; readonly rows: readonly number[] }
  /** Each card, more for each one before it in its chain, and a bonus for each peak. */
  | {
      readonly for: 'chains';
      readonly each: number;
      readonly more: number;
      readonly peaks: readonly number[];
    }
  /** The cards left on the table, or for a win minus those left in the stock. The fewer the better. */
  | { readonly for: 'cards-left' };

interface Deck {
  readonly decks?: number;
  /** The four suits of a deck, in the order that the deal numbers rely on. */
  readonly suits?: readonly Suit[];
  readonly stock?: Stock;
  readonly points?: Points;
  readonly hasPublishedSolutions?: boolean;
}

/** A game in which cards are carried from place to place. */
export interface BuildingGame extends Deck {
  readonly piles: Piles;
  /** Cards that the piles leave over go to the cells if there are any, else to the stock. */
  readonly cells?: number;
  /** How many cards are dealt first, to a reserve. Its top card may be played, and fills an empty pile by itself. */
  readonly reserve?: number;
  /** A game without them is won by sorting the piles. */
  readonly foundations?: Foundations;
  readonly clears?: undefined;
}

/** A game that is won by taking every card off the piles. */
export interface ClearingGame extends Deck {
  readonly piles: DealtPiles;
  /** A king or two cards that add up to 13; or a card next in rank to the waste's, which starts with one. */
  readonly clears: { readonly by: 'pairs' } | { readonly by: 'neighbours'; readonly kingMeetsAce: boolean };
  readonly cells?: undefined;
  readonly reserve?: undefined;
  readonly foundations?: undefined;
}

export type Declaration = BuildingGame | ClearingGame;

/** So many piles, each with so many cards. */
export const even = (piles: number, cards: number): number[] => Array<number>(piles).fill(cards);

/** So many piles, each with one card more than the last. */
export const stairs = (piles: number, first = 1): number[] =>
  Array.from({ length: piles }, (_, pile) => first + pile);

/** Piles of one card in rows that each lie half over the last, by where each row's cards begin. */
export const overlapping = (rows: readonly (readonly number[])[]): DealtPiles => ({
  deal: [even(rows.flat().length, 1)],
  spots: rows.flatMap((row, y) => row.map((x) => ({ x, y: y / 2 }))),
});

/** One deck in eight piles. A game that is dealt so, face up, has Microsoft FreeCell's deals. */
export const WHOLE_DECK = [...even(4, 7), ...even(4, 6)];
