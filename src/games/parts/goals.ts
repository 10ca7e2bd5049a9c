import { ACE, KING, rankAfter, SUITS, type Card } from '../../core/card';
import {
  cardsIn,
  faceUpCount,
  isEmpty,
  placesOf,
  topOf,
  withCardsAdded,
  withTopRemoved,
  type Place,
  type Position,
} from '../../core/position';
import type { Rules, Ruling } from '../../core/rules';
import type { BuildingGame, Foundations } from '../declaration';
import { breaksIn, fitsIn, FOLLOWS, followsIn } from './piles';

/** A way to win, and what it makes of the foundations. */
export interface Goal extends Pick<
  Rules,
  'isWon' | 'workLeft' | 'isSpent' | 'breaksIn' | 'settle' | 'firstRank'
> {
  readonly mayLeave: Ruling;
  readonly mayLand: (cards: readonly Card[], foundation: Place, position: Position) => Ruling;
}

const NO_CARD_GOES_HOME = {
  mayLeave: 'finishedRunStays',
  mayLand: (): Ruling => 'runGoesByItself',
  isSpent: (): boolean => false,
} as const;

/** Every cell is empty, and every pile is one run. */
function sortingPiles(follows: Rules['follows']): Goal {
  return {
    ...NO_CARD_GOES_HOME,
    isWon: (position) =>
      position.every((place) =>
        place.kind === 'pile' ? breaksIn(place.cards, follows) === 0 : isEmpty(place),
      ),
    breaksIn: ({ cards }) => breaksIn(cards, follows),
    workLeft: (position) =>
      position.reduce((sum, { cards }) => sum + breaksIn(cards, follows), cardsIn(position, 'cell').length),
  };
}

const dealtRank = (position: Position): number =>
  position.find(({ kind }) => kind === 'foundation')?.cards[0]?.rank ?? ACE;

function buildsUp(cards: readonly Card[], foundation: Place, first: number): Ruling {
  const top = topOf(foundation);
  const [card] = cards;
  if (!card || cards.length > 1) return 'oneAtATime';
  const follows = card.rank === first ? !top : top?.suit === card.suit && rankAfter(top.rank) === card.rank;
  return follows || (first === ACE ? 'suitInOrder' : 'suitFromFirstRank');
}

/**
 * Cards up to this rank are never needed on the table. A two can hold only an ace, which could go home instead,
 * unless it carries other cards or must wait its turn. With two decks, a two's twin may need their ace.
 */
function alwaysSpent({ decks = 1, piles }: BuildingGame, startsWithDealtCard: boolean): number {
  if (piles.wraps) return 0;
  return decks > 1 || piles.lift === 'any-group' || startsWithDealtCard ? ACE : 2;
}

/** Each foundation is built up in one suit. */
function sendingHome(
  declared: BuildingGame,
  { giveBack = false, startsWithDealtCard = false }: Extract<Foundations, { take: 'cards' }>,
): Goal {
  const { decks = 1, suits = SUITS, piles } = declared;
  const [fits, follows] = [fitsIn(piles), followsIn(piles)];
  const firstRank = startsWithDealtCard ? dealtRank : (): number => ACE;
  const lowest = alwaysSpent(declared, startsWithDealtCard);
  return {
    ...(startsWithDealtCard && { firstRank }),
    mayLeave: giveBack || 'staysHome',
    mayLand: (cards, foundation, position) => buildsUp(cards, foundation, firstRank(position)),
    // Any other card is spent once all that could lie on it are home.
    isSpent: (card, position): boolean => {
      if (card.rank <= lowest) return true;
      const rank = card.rank === ACE ? KING : card.rank - 1;
      const depth = (rank - firstRank(position) + KING) % KING;
      const couldHold = decks * suits.filter((suit) => fits(card, { rank, suit })).length;
      const home = position.filter(({ kind, cards }) => {
        const lower = kind === 'foundation' ? cards[depth] : undefined;
        return lower && fits(card, lower);
      });
      return home.length === couldHold;
    },
    isWon: (position) => position.every((place) => place.kind === 'foundation' || isEmpty(place)),
    // Each card that is not home, and once more if it is not yet in a run.
    workLeft: (position) =>
      position.reduce((sum, { kind, cards, faceDown }) => {
        const unsorted = kind === 'pile' ? faceDown + breaksIn(cards.slice(faceDown), follows) : cards.length;
        return kind === 'foundation' ? sum : sum + cards.length + unsorted;
      }, 0),
  };
}

const runsToGo = (position: Position): number => placesOf(position, 'foundation').filter(isEmpty).length;

const endsInFullRun = (place: Place): boolean =>
  place.kind === 'pile' &&
  faceUpCount(place) >= KING &&
  breaksIn(place.cards.slice(-KING), FOLLOWS['in-suit']) === 0;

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

/** A run of one suit from king to ace leaves the table by itself. */
const FINISHING_RUNS: Goal = {
  ...NO_CARD_GOES_HOME,
  settle: removeFullRuns,
  isWon: (position) => runsToGo(position) === 0,
  // Each run needs twelve joins within its suit. Those among face-down cards are not counted until they show.
  workLeft: (position) =>
    placesOf(position, 'pile')
      .map(({ cards, faceDown }) => cards.slice(faceDown))
      .reduce(
        (sum, shown) => sum - Math.max(0, shown.length - 1) + breaksIn(shown, FOLLOWS['in-suit']),
        runsToGo(position) * (KING - 1),
      ),
};

export function goalOf(declared: BuildingGame): Goal {
  const { foundations, piles } = declared;
  if (!foundations) return sortingPiles(followsIn(piles));
  return foundations.take === 'runs' ? FINISHING_RUNS : sendingHome(declared, foundations);
}
