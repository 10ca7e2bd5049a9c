import type { Aim } from '../core/aim';
import { goesHome } from '../core/autoplay';
import type { Face } from '../core/card';
import { applyMove } from '../core/moves';
import { cardsOf, placeAt, topOf, type Place, type Position } from '../core/position';
import type { Carry, Move, Rules } from '../core/rules';

/** What a move of a solution does for the rest of it. `card` is the one that a later move takes. */
export type Purpose =
  | { readonly code: Aim }
  | { readonly code: 'frees-card' | 'makes-place' | 'joins'; readonly card: Face }
  | { readonly code: 'uncovers-place'; readonly card: Face; readonly uncovered: Face }
  | { readonly code: 'makes-room'; readonly card: Face; readonly place: Place };

function useOf(first: Carry, later: Carry, position: Position): Purpose | undefined {
  const [card] = cardsOf(position, later);
  if (!card) return undefined;
  if (later.from === first.from) return { code: 'frees-card', card };
  if (later.from === first.to && later.count > first.count) return { code: 'joins', card };
  const place = placeAt(position, later.to);
  const uncovered = topOf(place);
  if (later.to === first.from)
    return uncovered ? { code: 'uncovers-place', card, uncovered } : { code: 'makes-room', card, place };
  return later.to === first.to && uncovered ? { code: 'makes-place', card } : undefined;
}

/** Found by replaying the plan, as the first later move that relies on this one. There may be none. */
export function purposeOf(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
  aim: Aim | undefined,
): Purpose | undefined {
  const [first, ...rest] = plan;
  if (aim && rest.length === 0) return { code: aim };
  if (first?.kind !== 'carry' || (aim === 'win' && goesHome(start, first))) return undefined;
  let position = applyMove(rules, start, first);
  for (const later of rest) {
    const use = later.kind === 'carry' && useOf(first, later, position);
    if (use) return use;
    // Once the cards have moved on, their place says nothing about them.
    if (later.kind === 'carry' && later.from === first.to) return undefined;
    position = applyMove(rules, position, later);
  }
  return undefined;
}
