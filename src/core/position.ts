import { formatCard, type Card } from './card';

/** A `discard` collects the pairs that have been cleared, and no move names it. */
export type PlaceKind = 'pile' | 'cell' | 'foundation' | 'stock' | 'waste' | 'reserve' | 'discard';

export interface Place {
  readonly kind: PlaceKind;
  /** Its symbol in the notation. All foundations share `h`. */
  readonly name: string;
  /** Bottom to top. */
  readonly cards: readonly Card[];
  /** How many cards, from the bottom, lie face down. */
  readonly faceDown: number;
  /** Of a stock: where its cards go. */
  readonly feeds?: 'waste' | 'piles' | undefined;
  /** Of a stock: how many more times the waste may be turned over, which may be Infinity. */
  readonly passesLeft?: number | undefined;
  /** Of the stock of a layout that starts in a later pass: the player has been through it. */
  readonly wasShown?: boolean;
  /** Of a stock: whether its top card lies face up, and in play. */
  readonly showsTop?: boolean | undefined;
  /** Of a pile that does not stand in a row: its corner, in widths and heights of a card. */
  readonly spot?: { readonly x: number; readonly y: number } | undefined;
  /** The places that lie over this one, which must be empty before its cards can move. */
  readonly coveredBy?: readonly number[] | undefined;
}

/** As Freecell Solver has them, without the foundations' `h`. */
export const CELL_NAMES = 'abcdefgk';

export const PILE_NAMES = '1234567890';

/** Every place on the table. A game's places keep their order, so an index names a place. */
export type Position = readonly Place[];

/** The top `count` cards of a place. */
export interface Run {
  readonly from: number;
  readonly count: number;
}

export function placeAt(position: Position, index: number): Place {
  const place = position[index];
  if (!place) throw new RangeError(`There is no place ${index}.`);
  return place;
}

export const placesOf = (position: Position, kind: PlaceKind): Place[] =>
  position.filter((place) => place.kind === kind);

export const stockOf = (position: Position): Place | undefined =>
  position.find(({ kind }) => kind === 'stock');

export const stockFeedsWaste = (position: Position): boolean => stockOf(position)?.feeds === 'waste';

/** Whether using the stock now would turn the waste over. */
export function wouldRecycle(position: Position): boolean {
  const { cards = [], passesLeft = 0 } = stockOf(position) ?? {};
  return cards.length === 0 && passesLeft > 0 && cardsIn(position, 'waste').length > 0;
}

export const isCovered = (position: Position, { coveredBy }: Place): boolean =>
  coveredBy?.some((index) => !isEmpty(placeAt(position, index))) === true;

/** All the cards in the places of one kind, each place bottom to top. */
export const cardsIn = (position: Position, kind: PlaceKind): Card[] =>
  position.reduce<Card[]>((all, place) => (place.kind === kind ? all.concat(place.cards) : all), []);

export const isEmpty = (place: Place): boolean => place.cards.length === 0;

export const countEmpty = (position: Position, kind: PlaceKind): number =>
  placesOf(position, kind).filter(isEmpty).length;

/** Whether a place is empty, and an earlier empty one of its kind would do just as well. */
export const isSpare = (position: Position, place: Place): boolean =>
  isEmpty(place) && position.find((other) => other.kind === place.kind && isEmpty(other)) !== place;

export const topOf = (place: Place): Card | undefined => place.cards[place.cards.length - 1];

export const faceDownInPiles = (position: Position): number =>
  placesOf(position, 'pile').reduce((sum, { faceDown }) => sum + faceDown, 0);

export const faceUpCount = (place: Place): number => place.cards.length - place.faceDown;

export const cardsOf = (position: Position, run: Run): readonly Card[] =>
  placeAt(position, run.from).cards.slice(-run.count);

export const withCardsAdded = (place: Place, cards: readonly Card[]): Place => ({
  ...place,
  cards: place.cards.concat(cards),
});

/** How many cards of a stock of this size lie face down. */
export const faceDownInStock = ({ showsTop }: Pick<Place, 'showsTop'>, size: number): number =>
  showsTop ? Math.max(0, size - 1) : size;

/** A face-down card left uncovered in a pile turns over by itself. */
export function withTopRemoved(place: Place, count: number): Place {
  const cards = place.cards.slice(0, place.cards.length - count);
  const mostFaceDown =
    place.kind === 'stock' ? faceDownInStock(place, cards.length) : Math.max(0, cards.length - 1);
  return { ...place, cards, faceDown: Math.min(place.faceDown, mostFaceDown) };
}

/** Bottom to top, face-down cards in angle brackets: `<5D> 9S`. */
export const formatPlace = (place: Place): string =>
  place.cards
    .map((card, index) => (index < place.faceDown ? `<${formatCard(card)}>` : formatCard(card)))
    .join(' ');

/** The same for two places only if they hold the same cards, and have as many passes left. */
export const contentsOf = (place: Place): string => `${formatPlace(place)}${place.passesLeft ?? ''}`;

/** Remembers what is worked out from a place. A move leaves most places as they were. */
export function perPlace<T>(workOut: (place: Place) => T): (place: Place) => T {
  const known = new WeakMap<Place, T>();
  return (place) => {
    const value = known.get(place) ?? workOut(place);
    known.set(place, value);
    return value;
  };
}
