import { ACE, isRed, KING, type Card, type Face } from '../../core/card';
import { isEmpty, topOf, type Place, type PlaceKind, type Position } from '../../core/position';
import type { Rule } from '../../core/refusal';
import type { LandRuling, Rules, Ruling } from '../../core/rules';
import type { Piles, Sequence } from '../declaration';

type Follows = Rules['follows'];

const isNext: Follows = (lower, upper) => lower.rank === upper.rank + 1;

export const FOLLOWS: Readonly<Record<Sequence, Follows>> = {
  'any-suit': isNext,
  'in-suit': (lower, upper) => isNext(lower, upper) && lower.suit === upper.suit,
  alternating: (lower, upper) => isNext(lower, upper) && isRed(lower.suit) !== isRed(upper.suit),
};

const BUILD_RULES: Readonly<Record<Sequence, Rule>> = {
  'any-suit': 'needsHigher',
  'in-suit': 'needsHigherOfSuit',
  alternating: 'needsHigherOfOtherColour',
};

/** What it is for cards to be in order. */
export const orderOf = ({ build }: Piles): 'alternating' | 'in-suit' =>
  build === 'any-suit' ? 'in-suit' : build;

/** How many cards lie on one that they do not follow. */
export const breaksIn = (cards: readonly Face[], follows: Follows): number =>
  cards.reduce((sum, upper, depth) => {
    const lower = depth > 0 ? cards[depth - 1] : undefined;
    return lower && !follows(lower, upper) ? sum + 1 : sum;
  }, 0);

export function mayLiftFromPile(piles: Piles, cards: readonly Card[]): Ruling {
  const order = orderOf(piles);
  if (piles.lift === 'any-group' || breaksIn(cards, FOLLOWS[order]) === 0) return true;
  return order === 'alternating' ? 'notAlternating' : 'notInSuit';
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
  if (top && head && !FOLLOWS[piles.build](top, head))
    return top.rank === ACE ? 'nothingOnAce' : BUILD_RULES[piles.build];
  return piles.lift !== 'run-by-room' || hasRoomFor(piles, cards, pile, position);
}
