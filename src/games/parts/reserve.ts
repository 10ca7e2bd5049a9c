import { isEmpty, withCardsAdded, withTopRemoved, type Position } from '../../core/position';

/** The reserve's top card goes to an empty pile by itself. */
export function fillFromReserve(position: Position): Position {
  const reserve = position.find(({ kind }) => kind === 'reserve');
  const gap = position.find((place) => place.kind === 'pile' && isEmpty(place));
  if (!reserve || !gap || isEmpty(reserve)) return position;
  return fillFromReserve(
    position.map((place) => {
      if (place === reserve) return withTopRemoved(reserve, 1);
      return place === gap ? withCardsAdded(gap, reserve.cards.slice(-1)) : place;
    }),
  );
}
