import { ACE, isRed, KING, SUITS, type Face } from '../../core/card';
import { placesOf, type Position } from '../../core/position';
import { isBlank } from '../../core/view';
import type { BuildingGame, Sequence } from '../../games/declaration';
import { countOf } from '../search/space';

/* A card is a byte: its suit times 16, plus its rank as the foundations count it, from 1. */
export const FACE = 63;
export const FACE_DOWN = 64;
/** A card that the player has not seen. It fits nowhere, and nothing fits on it. */
export const BLANK = 15;
export const rankOf = (card: number): number => card & 15;
export const suitOf = (card: number): number => (card >> 4) & 3;

/* How one card lies on another. */
export const BROKEN = 0;
/** It may be put there, but the two do not move together. */
export const FITS = 1;
export const IN_ORDER = 2;

/** Stands for the foundations in a move. */
export const HOME = 31;
/** In place of a count, a move has how deep in its place its first card lies, or the card itself if it leaves home. */
export const depthOf = countOf;

const SUITS_MATCH: Readonly<Record<Sequence, (one: number, other: number) => boolean>> = {
  'any-suit': () => true,
  'in-suit': (one, other) => one === other,
  alternating: (one, other) => isRed(SUITS[one]!) !== isRed(SUITS[other]!),
};

const firstRankIn = (position: Position): number =>
  placesOf(position, 'foundation')[0]?.cards[0]?.rank ?? ACE;

/** A game's declaration, as the numbers and tables that a search reads. */
export class Shape {
  /** A board's places are its piles from 0, then all its cells as one, its reserve, and its pack of waste and stock. */
  readonly piles: number;
  readonly cellPlace: number;
  readonly reservePlace: number;
  readonly packPlace: number;
  readonly cells: number;
  readonly cardCount: number;
  /** The most foundations that one suit has, and how many each has. */
  readonly copies: number;
  readonly copiesOf: readonly number[];
  readonly goal: 'cards' | 'runs' | 'order';
  readonly givesBack: boolean;
  readonly liftsAny: boolean;
  readonly needsRoom: boolean;
  readonly wraps: boolean;
  /** Whether the first rank can always go home instead of onto the second: it carries no cards, and none goes on it. */
  readonly acesNeedNoTwos: boolean;
  readonly buildsOutOfOrder: boolean;
  /** The only rank that fills an empty pile, or 0 if any does. */
  readonly gapRank: number;
  /** How many cards the stock turns onto its waste. It is 0 if there is no waste. */
  readonly draw: number;
  readonly isEndless: boolean;
  readonly needsFullPiles: boolean;
  /** Whether each card has one parent and one way home, and all the cards are in the piles or cells. */
  readonly isSingleFile: boolean;
  /** As `links[under * 64 + card]`. */
  readonly links = new Uint8Array(64 * 64);
  /** For each card, those that it may be put on, and those that may be put on it. */
  readonly parents: number[][] = Array.from({ length: 64 }, () => []);
  readonly children: number[][] = Array.from({ length: 64 }, () => []);
  readonly #firstRank: number;

  /** The position is any of the deal. It tells the rank that the foundations start at. */
  constructor(game: BuildingGame, position: Position) {
    const { piles, foundations, stock, decks = 1, suits = SUITS } = game;
    this.piles = placesOf(position, 'pile').length;
    [this.cellPlace, this.reservePlace, this.packPlace] = [this.piles, this.piles + 1, this.piles + 2];
    this.cells = game.cells ?? 0;
    this.cardCount = decks * suits.length * KING;
    this.copiesOf = SUITS.map((suit) => decks * suits.filter((one) => one === suit).length);
    this.copies = Math.max(...this.copiesOf);
    this.goal = foundations?.take ?? 'order';
    this.givesBack = foundations?.take === 'cards' && foundations.giveBack === true;
    this.liftsAny = piles.lift === 'any-group';
    this.needsRoom = piles.lift === 'run-by-room';
    this.wraps = piles.wraps === true;
    this.buildsOutOfOrder = piles.build === 'any-suit';
    this.#firstRank = firstRankIn(position);
    this.acesNeedNoTwos = !this.liftsAny && !this.wraps && this.#firstRank === ACE;
    this.gapRank = piles.empty === 'king' ? rankOf(this.codeOf({ rank: KING, suit: 'S' })) : 0;
    this.draw = stock?.feeds === 'waste' ? stock.cards : 0;
    this.isEndless = stock?.feeds === 'waste' && stock.passes === undefined;
    this.needsFullPiles = stock?.feeds === 'piles' && stock.needsFullPiles;
    this.isSingleFile =
      piles.build === 'in-suit' &&
      this.copies === 1 &&
      this.goal === 'cards' &&
      !this.wraps &&
      !stock &&
      !game.reserve &&
      !this.givesBack;
    const faces = [...new Set(suits)].flatMap((suit) =>
      Array.from({ length: KING }, (_, index) => ({ rank: index + 1, suit })),
    );
    for (const lower of faces) for (const upper of faces) this.#link(piles.build, lower, upper);
  }

  codeOf(face: Face): number {
    if (isBlank(face)) return BLANK;
    return (SUITS.indexOf(face.suit) << 4) | (((face.rank - this.#firstRank + KING) % KING) + 1);
  }

  /** Whether it serves a position of its game, as it does all those with the same first rank. */
  serves(position: Position): boolean {
    return firstRankIn(position) === this.#firstRank;
  }

  #link(build: Sequence, lower: Face, upper: Face): void {
    if (lower.rank !== (this.wraps ? upper.rank % KING : upper.rank) + 1) return;
    const [under, card] = [this.codeOf(lower), this.codeOf(upper)];
    if (!SUITS_MATCH[build](suitOf(under), suitOf(card))) return;
    const isInOrder = !this.buildsOutOfOrder || lower.suit === upper.suit;
    this.links[under * 64 + card] = isInOrder ? IN_ORDER : FITS;
    this.parents[card]!.push(under);
    this.children[under]!.push(card);
  }
}
