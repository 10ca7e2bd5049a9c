import { ACE, KING, type Card } from '../../core/card';
import { partnerRank } from '../../core/clearing';
import { cardsIn, isCovered, isEmpty, topOf, type Place, type Position } from '../../core/position';
import type { LandRuling, Play, Rules, Ruling } from '../../core/rules';
import type { ClearingGame } from '../declaration';

function mayPair(card: Card, target: Place, position: Position): LandRuling {
  const other = target.kind === 'discard' ? undefined : topOf(target);
  if (card.rank === KING && target.kind === 'discard') return true;
  if (!other)
    return card.rank === KING
      ? 'takesNoCards'
      : { code: 'needs-partner', card, partner: { rank: partnerRank(card.rank) } };
  if (isCovered(position, target))
    return { code: 'cannot-lift', run: { head: other, more: 0 }, rule: 'isCovered' };
  if (other.rank !== partnerRank(card.rank)) return { code: 'not-thirteen', card, other };
  // A pair is one move and not two. `pairOf` makes it with the higher card.
  return card.rank > other.rank || 'takesNoCards';
}

function mayFollow(kingMeetsAce: boolean, card: Card, target: Place): LandRuling {
  const other = topOf(target);
  if (target.kind !== 'waste' || !other) return 'takesNoCards';
  const [low, high] = [Math.min(card.rank, other.rank), Math.max(card.rank, other.rank)];
  if (low === ACE && high === KING) return kingMeetsAce || { code: 'no-wrap', card, other };
  return high === low + 1 || { code: 'not-next', card, other };
}

/** A face-down card turns over when the last pile that covered it has gone. */
function turnUncovered(position: Position): Position {
  const isDue = (place: Place): boolean =>
    place.kind === 'pile' &&
    place.faceDown > 0 &&
    place.faceDown === place.cards.length &&
    !isCovered(position, place);
  return position.some(isDue)
    ? position.map((place) => (isDue(place) ? { ...place, faceDown: place.faceDown - 1 } : place))
    : position;
}

export function clearingPlay({ clears, piles }: ClearingGame): Play {
  const mayLift: Rules['mayLift'] = ({ length }, { kind }): Ruling => {
    if (kind === 'discard' || (kind === 'waste' && clears.by === 'neighbours')) return 'isCleared';
    return length === 1 || 'isCovered';
  };
  return {
    ...(piles.faceDown && { settle: turnUncovered }),
    clears: clears.by,
    follows: () => false,
    buildsOutOfOrder: false,
    emptyPileTakes: 'none',
    playsHome: false,
    isSpent: () => false,
    isWon: (position) => position.every((place) => place.kind !== 'pile' || isEmpty(place)),
    workLeft: (position) => cardsIn(position, 'pile').length,
    mayLift,
    mayLand: ([card], target, position): LandRuling => {
      if (!card) return 'oneAtATime';
      return clears.by === 'pairs'
        ? mayPair(card, target, position)
        : mayFollow(clears.kingMeetsAce, card, target);
    },
  };
}
