import type { Card, Face } from './card';
import { applyMoves } from './moves';
import { cardsIn, faceDownInStock, stockFeedsWaste, stockOf, type Place, type Position } from './position';
import type { Line, Move, Rules } from './rules';

/** A place as the player knows it. Of the cards that were never shown there is only a count. */
export interface SeenPlace extends Omit<Place, 'cards' | 'faceDown'> {
  readonly unseen: number;
  /** The cards above those, bottom to top. A stock that has been gone through is known, though face down. */
  readonly faces: readonly Face[];
}

/** A position as the player knows it. */
export type Sight = readonly SeenPlace[];

/** All that the coach may know: the table when a new card last showed, and the moves since. */
export interface View {
  readonly start: Sight;
  readonly moves: readonly Move[];
}

/** The coach makes these by the million, and naming each field is far quicker than copying the rest. */
function seen(
  { kind, name, feeds, passesLeft, showsTop, spot, coveredBy, cards }: Place,
  unseen: number,
): SeenPlace {
  const faces = cards.slice(unseen).map(({ rank, suit }) => ({ rank, suit }));
  return { kind, name, feeds, passesLeft, showsTop, spot, coveredBy, unseen, faces };
}

export const sightOf = (position: Position, knowsStock: boolean): Sight =>
  position.map((place) => seen(place, place.kind === 'stock' && knowsStock ? 0 : place.faceDown));

/** Whether every card of the stock has been turned onto the waste, so that its order is known from now on. */
export const hasShownStock = (position: Position): boolean =>
  stockFeedsWaste(position) &&
  (cardsIn(position, 'stock').length === 0 || stockOf(position)?.wasShown === true);

const countUnseen = (position: Position, knowsStock: boolean): number =>
  position.reduce((sum, { kind, faceDown }) => sum + (kind === 'stock' && knowsStock ? 0 : faceDown), 0);

/** The view after the first `at` moves of a line. */
export function viewOf({ moves, positions }: Line, at = moves.length): View {
  const shownAt = positions.findIndex(hasShownStock);
  const knowsStock = (index: number): boolean => shownAt >= 0 && shownAt <= index;
  const unseenAt = (index: number): number => countUnseen(positions[index] ?? [], knowsStock(index));
  const unseen = unseenAt(at);
  let from = at;
  while (from > 0 && unseenAt(from - 1) === unseen) from--;
  return { start: sightOf(positions[from] ?? [], knowsStock(from)), moves: moves.slice(from, at) };
}

/** Fits nowhere, and nothing fits on it. */
const BLANK: Card = { id: -1, rank: -1, suit: 'S' };

export const isBlank = (card: Face | undefined): boolean => card?.rank === BLANK.rank;

/** A position on which the rules can be tried, with a blank for each unseen card. */
export const withBlanks = (sight: Sight): Position =>
  sight.map(({ kind, name, feeds, passesLeft, showsTop, spot, coveredBy, unseen, faces }) => {
    const cards: Card[] = [];
    while (cards.length < unseen) cards.push(BLANK);
    for (const { rank, suit } of faces) cards.push({ rank, suit, id: 0 });
    const faceDown = kind === 'stock' ? faceDownInStock({ showsTop }, cards.length) : unseen;
    return { kind, name, feeds, passesLeft, showsTop, spot, coveredBy, cards, faceDown };
  });

/** The table that a view has come to, with its blanks. */
export const positionOf = (rules: Rules, { start, moves }: View): Position =>
  applyMoves(rules, withBlanks(start), moves);

/** The other way round from `withBlanks`. A blank that has been turned up is still unseen. */
export const withoutBlanks = (position: Position): Sight =>
  position.map((place) => {
    const known = seen(place, 0);
    const faces = known.faces.filter((face) => !isBlank(face));
    return { ...known, unseen: place.cards.length - faces.length, faces };
  });

/** Whether a move has turned up a blank, where the real game would show a new card. */
export const showsBlank = (position: Position): boolean =>
  position.some(({ cards, faceDown }) => cards.some((card, index) => index >= faceDown && isBlank(card)));

/** The cards that a sight does not show, in the order of the deck. */
export function unseenFaces({ decks, suits }: Rules, sight: Sight): Face[] {
  const left = suits.flatMap((suit) =>
    Array.from({ length: 13 * decks }, (_, index) => ({ rank: (index % 13) + 1, suit })),
  );
  for (const seen of sight.flatMap(({ faces }) => faces))
    left.splice(
      left.findIndex(({ rank, suit }) => rank === seen.rank && suit === seen.suit),
      1,
    );
  return left;
}
