import type { Card, Face, Suit } from './card';
import type { Place, Position, Run } from './position';
import type { Refusal, Rule } from './refusal';

export interface Carry extends Run {
  readonly kind: 'carry';
  readonly to: number;
}

export type Move = Carry | { readonly kind: 'stock' };

export const USE_STOCK: Move = { kind: 'stock' };

export const isSameMove = (a: Move, b: Move): boolean =>
  a.kind === 'stock' || b.kind === 'stock'
    ? a.kind === b.kind
    : a.from === b.from && a.count === b.count && a.to === b.to;

export const carry = ({ from, count }: Run, to: number): Carry => ({ kind: 'carry', from, count, to });

/** Yes, or the rule that says no. */
export type Ruling = true | Rule;

/** A run may also be refused for its length, with the most cards that could go, or for a reason that says it all. */
export type LandRuling = Ruling | { readonly most: number } | Refusal;

export interface StockRules {
  readonly cardsPerUse: number;
  /** Whether the waste is spread out, so that more than its last cards can be seen. */
  readonly spreadsWaste?: boolean;
  readonly mayUse: (position: Position) => Ruling;
  readonly use: (position: Position) => Position;
  /** The places to point at when the stock is refused. */
  readonly waitsFor?: (position: Position) => readonly Place[];
}

/** A game from its deal to now: `positions[n]` is the table after `n` moves. */
export interface Line {
  readonly moves: readonly Move[];
  readonly positions: readonly Position[];
}

/**
 * All that sets one game apart. What every game shares is in `moves.ts`: only uncovered, face-up cards move,
 * only piles give more than one card, and nothing follows a win.
 */
export interface Rules {
  readonly decks: number;
  /** The four suits of a deck, in the order that the deal numbers rely on. */
  readonly suits: readonly Suit[];
  /** Lays out a shuffled deck, first card first. */
  readonly deal: (deck: readonly Card[]) => Position;
  /** Such a game also takes FreeCell Pro's numbers, and a player's own layouts. */
  readonly isDealtAsFreeCell: boolean;
  /** Whether people publish its solutions, which leave out the cards that go home by themselves. */
  readonly hasPublishedSolutions: boolean;
  /** Whether one card is in order on another. Cards out of order may be lifted together in some games. */
  readonly follows: (lower: Face, upper: Face) => boolean;
  /** Whether a card can be put on one that it does not follow, so that the table must show which cards are in order. */
  readonly buildsOutOfOrder: boolean;
  /** Whether any face-up card may be lifted. Piles then grow tall, and every card in them must be read. */
  readonly liftsAnyGroup?: boolean;
  readonly emptyPileTakes: 'any' | 'king' | 'none';
  /** Whether the player carries cards to the foundations. If not, they only collect finished runs. */
  readonly playsHome: boolean;
  /** The rank that the foundations start at, where the deal decides it. */
  readonly firstRank?: (position: Position) => number;
  /** In a game whose moves only take cards off the table: `clearing.ts` says how such a move is made. */
  readonly clears?: 'pairs' | 'neighbours';
  readonly mayLift: (cards: readonly Card[], source: Place) => Ruling;
  readonly mayLand: (cards: readonly Card[], target: Place, position: Position) => LandRuling;
  readonly isWon: (position: Position) => boolean;
  /** A rough count of what is left to do, which is 0 in a won game. A race shows progress by it. */
  readonly workLeft: (position: Position) => number;
  /** Where the goal is to sort the piles: how many cards lie on one that they do not follow. */
  readonly breaksIn?: (place: Place) => number;
  readonly stock?: StockRules;
  /** What happens by itself after a move and is not counted. Returns its argument if nothing does. */
  readonly settle?: (position: Position) => Position;
  /** Whether the table has no more use for a card. Autoplay sends such cards to the foundations. */
  readonly isSpent: (card: Card, position: Position) => boolean;
  readonly points?: (line: Line) => number;
  /** Whether the points are what a player goes for, so that a game which cannot be won is still worth playing out. */
  readonly leadsWithPoints?: boolean;
  /** The points of a win, where its length is enough to tell. */
  readonly pointsForWin?: (moves: number) => number;
}

/** The rules of moving and winning, apart from those of the deck. */
export type Play = Omit<Rules, 'decks' | 'suits' | 'deal' | 'isDealtAsFreeCell' | 'hasPublishedSolutions'>;
