import { ACE, isRed, KING, rankAfter, type Card, type Face } from '../../core/card';
import { isEmpty, topOf, type Place, type PlaceKind, type Position } from '../../core/position';
import type { Rule } from '../../core/refusal';
import type { LandRuling, Rules, Ruling } from '../../core/rules';
import type { Piles, Sequence } from '../declaration';

type Follows = Rules['follows'];

function sequencesBy(isNext: Follows): Readonly<Record<Sequence, Follows>> {
  return {
    'any-suit': isNext,
    'in-suit': (lower, upper) => isNext(lower, upper) && lower.suit === upper.suit,
    alternating: (lower, upper) => isNext(lower, upper) && isRed(lower.suit) !== isRed(upper.suit),
  };
}

export const FOLLOWS = sequencesBy((lower, upper) => lower.rank === upper.rank + 1);

const FOLLOWS_ROUND = sequencesBy((lower, upper) => lower.rank === rankAfter(upper.rank));

const BUILD_RULES: Readonly<Record<Sequence, Rule>> = {
  'any-suit': 'needsHigher',
  'in-suit': 'needsHigherOfSuit',
  alternating: 'needsHigherOfOtherColour',
};

/** What it is for cards to be in order. */
export const orderOf = ({ build }: Piles): 'alternating' | 'in-suit' =>
  build === 'any-suit' ? 'in-suit' : build;

/** Whether a card may be put on another. */
export const fitsIn = ({ build, wraps }: Piles): Follows => (wraps ? FOLLOWS_ROUND : FOLLOWS)[build];

/** Whether a card is in order on another. */
export const followsIn = (piles: Piles): Follows => (piles.wraps ? FOLLOWS_ROUND : FOLLOWS)[orderOf(piles)];

/** How many cards lie on one that they do not follow. */
export const breaksIn = (cards: readonly Face[], follows: Follows): number =>
  cards.reduce((sum, upper, depth) => {
    const lower = depth > 0 ? cards[depth - 1] : undefined;
    return lower && !follows(lower, upper) ? sum + 1 : sum;
  }, 0);

export function mayLiftFromPile(piles: Piles, cards: readonly Card[]): Ruling {
  if (piles.lift === 'any-group' || breaksIn(cards, followsIn(piles)) === 0) return true;
  return orderOf(piles) === 'alternating' ? 'notAlternating' : 'notInSuit';
}

/** A run may be as long as could be moved a card at a time, through the empty cells and piles. */
function hasRoomFor(
  { empty }: Piles,
  { length }: readonly Card[],
  target: Place,
  position: Position,
): LandRuling {
  if (length === 1) return true;
  const free = (kind: PlaceKind): number =>
    position.filter((place) => place.kind === kind && place !== target && isEmpty(place)).length;
  const most = (free('cell') + 1) * 2 ** (empty === 'any' ? free('pile') : 0);
  return length <= most || { most };
}

export function mayLandOnPile(
  piles: Piles,
  cards: readonly Card[],
  pile: Place,
  position: Position,
): LandRuling {
  const [top, head] = [topOf(pile), cards[0]];
  if (!top && piles.empty === 'king' && head?.rank !== KING) return 'onlyKing';
  if (top && head && !fitsIn(piles)(top, head)) {
    if (!piles.wraps) return top.rank === ACE ? 'nothingOnAce' : BUILD_RULES[piles.build];
    return head.rank === KING && top.rank !== ACE ? 'kingNeedsAce' : BUILD_RULES[piles.build];
  }
  return piles.lift !== 'run-by-room' || hasRoomFor(piles, cards, pile, position);
}
