import { ACE, KING, SUITS, type Card } from '../../core/card';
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
import type { BuildingGame } from '../declaration';
import { breaksIn, FOLLOWS, orderOf } from './piles';

/** A way to win, and what it makes of the foundations. */
export interface Goal extends Pick<Rules, 'isWon' | 'workLeft' | 'isSpent' | 'breaksIn' | 'settle'> {
  readonly mayLeave: Ruling;
  readonly mayLand: (cards: readonly Card[], foundation: Place) => Ruling;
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

function buildsUp(cards: readonly Card[], foundation: Place): Ruling {
  const top = topOf(foundation);
  const [card] = cards;
  if (!card || cards.length > 1) return 'oneAtATime';
  const follows = top ? top.suit === card.suit && top.rank + 1 === card.rank : card.rank === ACE;
  return follows || 'suitInOrder';
}

/** Each foundation is built up in one suit, from its ace. */
function sendingHome({ decks = 1, suits = SUITS, piles }: BuildingGame, givesBack: boolean): Goal {
  const [fits, follows] = [FOLLOWS[piles.build], FOLLOWS[orderOf(piles)]];
  return {
    mayLeave: givesBack || 'staysHome',
    mayLand: buildsUp,
    // An ace, or a card that has no card left to hold. A two could hold only an ace, but its twin may need their ace.
    isSpent: (card, position): boolean => {
      if (card.rank <= (decks === 1 ? 2 : ACE)) return true;
      const couldHold = decks * suits.filter((suit) => fits(card, { rank: card.rank - 1, suit })).length;
      const home = position.filter(({ kind, cards }) => {
        const lower = kind === 'foundation' ? cards[card.rank - 2] : undefined;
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
  if (!foundations) return sortingPiles(FOLLOWS[orderOf(piles)]);
  return foundations.take === 'runs' ? FINISHING_RUNS : sendingHome(declared, foundations.giveBack === true);
}
