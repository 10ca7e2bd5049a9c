import { goesHome } from '../autoplay';
import type { Face } from '../card';
import { nameOfPlace, type PlaceMention } from '../mention';
import { applyMove } from '../moves';
import { cardsOf, isEmpty, placeAt, topOf, type Position } from '../position';
import type { Carry, Move, Rules } from '../rules';

/** What a move does for the rest of its plan. `card` is the one that a later move takes. */
export type Purpose =
  | { readonly code: 'frees-card' | 'makes-place' | 'joins'; readonly card: Face }
  | { readonly code: 'uncovers-place'; readonly card: Face; readonly uncovered: Face }
  | { readonly code: 'makes-room'; readonly card: Face; readonly place: PlaceMention };

function useOf(rules: Rules, first: Carry, later: Carry, position: Position): Purpose | undefined {
  const [card] = cardsOf(position, later);
  if (!card) return undefined;
  if (later.from === first.from) {
    // Where any group may be lifted, a card has to be uncovered only to go home.
    const wasFree = rules.liftsAnyGroup === true && !goesHome(position, later);
    return wasFree ? undefined : { code: 'frees-card', card };
  }
  if (later.from === first.to && later.count > first.count) return { code: 'joins', card };
  const place = placeAt(position, later.to);
  if (later.from === first.to || goesHome(position, later)) return undefined;
  const uncovered = topOf(place);
  if (later.to !== first.from) return later.to === first.to ? { code: 'makes-place', card } : undefined;
  return uncovered
    ? { code: 'uncovers-place', card, uncovered }
    : { code: 'makes-room', card, place: nameOfPlace(place) };
}

/** Found by replaying the plan, as the first later move that relies on this one. `moves` counts to that move. */
export function purposeOf(
  rules: Rules,
  start: Position,
  [first, ...rest]: readonly Move[],
): (Purpose & { readonly moves: number }) | undefined {
  if (first?.kind !== 'carry' || rules.clears === 'pairs') return undefined;
  const isFromWaste = placeAt(start, first.from).kind === 'waste';
  let [position, hasDrawn] = [applyMove(rules, start, first), false];
  // A card that has come from the reserve was in play before.
  const isRefilled =
    first.count === placeAt(start, first.from).cards.length && !isEmpty(placeAt(position, first.from));
  for (const [index, later] of rest.entries()) {
    if (later.kind === 'carry') {
      // After a draw, the waste's card is not the one that the first move uncovered.
      const isDrawn = isFromWaste && hasDrawn && later.from === first.from;
      const use = useOf(rules, isDrawn || isRefilled ? { ...first, from: -1 } : first, later, position);
      if (use) return { ...use, moves: index + 2 };
      // Once the cards have moved on, their place says nothing about them.
      if (later.from === first.to) return undefined;
    } else hasDrawn = true;
    position = applyMove(rules, position, later);
  }
  return undefined;
}
