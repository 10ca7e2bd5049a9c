import { ACE, isRed, type Card } from '../core/card';
import { isEmpty, topOf, type Place, type Position } from '../core/position';
import type { Ruling } from '../core/rules';
import { alternating, breaksIn } from './building';

/* What FreeCell and Klondike share: four foundations, each built up in one suit from its ace. */

export function buildsUp(foundation: Place, cards: readonly Card[]): Ruling {
  const top = topOf(foundation);
  const [card] = cards;
  if (!card || cards.length > 1) return 'oneAtATime';
  const follows = top ? top.suit === card.suit && top.rank + 1 === card.rank : card.rank === ACE;
  return follows || 'suitInOrder';
}

/** An ace, a two, or a card whose two lower cards of the other colour are home. */
export const isSpent = ({ rank, suit }: Card, position: Position): boolean =>
  rank <= 2 ||
  position.filter(({ kind, cards }) => {
    const lower = kind === 'foundation' ? cards[rank - 2] : undefined;
    return lower && isRed(lower.suit) !== isRed(suit);
  }).length === 2;

export const allAreHome = (position: Position): boolean =>
  position.every((place) => place.kind === 'foundation' || isEmpty(place));

/** Each card that is not home, and once more if it is not yet in a run. */
export const cardsToSort = (position: Position): number =>
  position.reduce((sum, { kind, cards, faceDown }) => {
    const unsorted = kind === 'pile' ? faceDown + breaksIn(cards.slice(faceDown), alternating) : cards.length;
    return kind === 'foundation' ? sum : sum + cards.length + unsorted;
  }, 0);
