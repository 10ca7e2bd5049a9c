import { KING, type Suit } from '../core/card';
import {
  cardsIn,
  faceUpCount,
  isEmpty,
  placesOf,
  withCardsAdded,
  withTopRemoved,
  type Place,
  type Position,
} from '../core/position';
import type { Rules, Ruling } from '../core/rules';
import { anySuit, breaksIn, buildsOn, isRun, sameSuit } from './building';
import { faceUpRows, foundations, showingOnlyTop, stock } from './places';

const PILES = 10;
const RUNS = 8;
const FIRST_DEAL = 54;

const finishedRuns = (position: Position): number =>
  position.filter((place) => place.kind === 'foundation' && !isEmpty(place)).length;

/** Gaps hold up a deal, unless there are too few cards on the table to fill them. */
function gapsToFill(position: Position): Place[] {
  const piles = placesOf(position, 'pile');
  const onTable = piles.reduce((sum, pile) => sum + pile.cards.length, 0);
  return onTable < PILES || cardsIn(position, 'stock').length === 0 ? [] : piles.filter(isEmpty);
}

function mayDeal(position: Position): Ruling {
  if (cardsIn(position, 'stock').length === 0) return 'stockEmpty';
  return gapsToFill(position).length === 0 || 'fillGapsFirst';
}

function dealRow(position: Position): Position {
  const row = cardsIn(position, 'stock').slice(-PILES);
  return position.map((place) => {
    if (place.kind === 'stock') return withTopRemoved(place, PILES);
    return place.kind === 'pile' ? withCardsAdded(place, row.splice(-1)) : place;
  });
}

const endsInFullRun = (place: Place): boolean =>
  place.kind === 'pile' && faceUpCount(place) >= KING && isRun(place.cards.slice(-KING), sameSuit);

function removeFullRuns(position: Position): Position {
  const pile = position.find(endsInFullRun);
  if (!pile) return position;
  const home = position.find((place) => place.kind === 'foundation' && isEmpty(place));
  return removeFullRuns(
    position.map((place) => {
      if (place === pile) return withTopRemoved(pile, KING);
      return place === home ? withCardsAdded(home, pile.cards.slice(-KING).reverse()) : place;
    }),
  );
}

/** Each run needs twelve joins within its suit. Those among face-down cards are not counted until they show. */
function joinsLeft(position: Position): number {
  const made = placesOf(position, 'pile')
    .map(({ cards, faceDown }) => cards.slice(faceDown))
    .reduce((sum, shown) => sum + Math.max(0, shown.length - 1) - breaksIn(shown, sameSuit), 0);
  return (RUNS - finishedRuns(position)) * (KING - 1) - made;
}

const pointsFor = (moves: number, runs: number): number => 500 - moves + 100 * runs;

export const spider = (suits: readonly Suit[]): Rules => ({
  decks: 2,
  suits,
  deal: (deck) => [
    stock(deck.slice(FIRST_DEAL)),
    ...foundations(RUNS),
    ...faceUpRows(deck.slice(0, FIRST_DEAL), PILES).map(showingOnlyTop),
  ],
  mayLift: (cards, source) =>
    source.kind === 'pile' ? isRun(cards, sameSuit) || 'notInSuit' : 'finishedRunStays',
  mayLand: (cards, target) => (target.kind === 'pile' ? buildsOn(target, cards, anySuit) : 'runGoesByItself'),
  stock: { cardsPerUse: PILES, mayUse: mayDeal, use: dealRow, waitsFor: gapsToFill },
  settle: removeFullRuns,
  isWon: (position) => finishedRuns(position) === RUNS,
  workLeft: joinsLeft,
  points: ({ moves, positions }) => pointsFor(moves.length, finishedRuns(positions.at(-1) ?? [])),
  pointsForWin: (moves) => pointsFor(moves, RUNS),
});
