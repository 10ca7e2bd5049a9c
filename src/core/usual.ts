import { KING } from './card';
import { dealPosition } from './deal';
import { orderedCount } from './moves';
import {
  cardsIn,
  faceDownInPiles,
  faceUpCount,
  placesOf,
  stockFeedsWaste,
  type Place,
  type Position,
} from './position';
import type { Rules } from './rules';

/** Whether a run from king to ace lies anywhere in a pile's face-up cards. */
const hasWholeRun = (rules: Rules, place: Place): boolean =>
  place.cards.some(
    (_, top) =>
      top >= KING - 1 && orderedCount(rules, { ...place, cards: place.cards.slice(0, top + 1) }) >= KING,
  );

/**
 * Whether a position keeps within the bounds that hold in any game from a deal. A player may enter one that does not.
 * The tuned solvers and the coaches pack a table into a few words, and rely on these bounds.
 */
export function isUsual(rules: Rules, position: Position): boolean {
  const dealt = dealPosition(rules, 1);
  const piles = placesOf(dealt, 'pile');
  const wasteIsSpent = rules.clears === 'neighbours';
  const packOf = (table: Position): number =>
    cardsIn(table, 'stock').length + (wasteIsSpent ? 0 : cardsIn(table, 'waste').length);
  const staysInOrder = stockFeedsWaste(dealt) && piles.every((pile) => faceUpCount(pile) === 1);
  const runsLeaveAtOnce = !rules.playsHome && rules.settle !== undefined && !rules.liftsAnyGroup;
  const isUsualPlace = (place: Place, at: number): boolean => {
    const [size, most] = [place.cards.length, dealt[at]?.cards.length ?? 0];
    if (place.feeds === 'piles') return size === 0 || (most - size) % piles.length === 0;
    if (place.kind === 'waste') return wasteIsSpent || place.faceDown === 0;
    if (place.kind === 'reserve' || (place.kind === 'pile' && rules.clears)) return size <= most;
    if (place.kind !== 'pile') return true;
    return (
      piles.some(({ faceDown }) => faceDown >= place.faceDown) &&
      (!staysInOrder || orderedCount(rules, place) === faceUpCount(place)) &&
      !(runsLeaveAtOnce && hasWholeRun(rules, place))
    );
  };
  return (
    packOf(position) <= packOf(dealt) &&
    faceDownInPiles(position) <= faceDownInPiles(dealt) &&
    position.every(isUsualPlace)
  );
}
