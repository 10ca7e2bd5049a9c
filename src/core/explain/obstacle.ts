import { goesHome } from '../autoplay';
import type { Card, Face } from '../card';
import { usedUpBy, type UsesUp } from './clearing-drawback';
import { nameOfPlace, type PlaceMention } from '../mention';
import { applyMove } from '../moves';
import {
  cardsOf,
  countEmpty,
  isEmpty,
  placeAt,
  placesOf,
  topOf,
  type Place,
  type Position,
} from '../position';
import type { Carry, Move, Rules } from '../rules';

/** How a move gets in the way of a better plan. */
export type Obstacle =
  | UsesUp
  | { readonly code: 'takes-place'; readonly card: Face; readonly spot: Face }
  | { readonly code: 'buries' | 'misplaces'; readonly card: Face }
  | { readonly code: 'takes-room'; readonly place: PlaceMention };

/** A carry, by its cards. */
interface Errand {
  readonly cards: readonly Card[];
  readonly target: Place;
  /** The card that they land on in a pile. */
  readonly onto: Card | undefined;
  readonly after: Position;
}

function errandOf(rules: Rules, position: Position, move: Carry): Errand {
  const target = placeAt(position, move.to);
  const onto = target.kind === 'pile' ? topOf(target) : undefined;
  return { cards: cardsOf(position, move), target, onto, after: applyMove(rules, position, move) };
}

function errandsOf(rules: Rules, start: Position, plan: readonly Move[]): Errand[] {
  let position = start;
  return plan.flatMap((move) => {
    const errand = move.kind === 'carry' ? errandOf(rules, position, move) : undefined;
    position = errand?.after ?? applyMove(rules, position, move);
    return errand ?? [];
  });
}

/** Whether any pile's top card would take a card. */
export const hasSpotFor = (rules: Rules, position: Position, card: Card): boolean =>
  placesOf(position, 'pile').some((pile) => !isEmpty(pile) && rules.mayLand([card], pile, position) === true);

/** Nothing if the plan shows no clash. Cards are told apart as objects, since a view's have no ids. */
export function obstacleTo(
  rules: Rules,
  start: Position,
  plan: readonly Move[],
  move: Move,
): Obstacle | undefined {
  if (rules.clears) return usedUpBy(rules, start, plan, move);
  if (move.kind !== 'carry') return undefined;
  const { cards, target, onto, after } = errandOf(rules, start, move);
  const [head] = cards;
  const errands = errandsOf(rules, start, plan);
  const planned = errands.find((errand) => errand.cards[0] === head);
  const isPlanned = planned?.target.kind === target.kind && planned.onto === onto;
  const earlier = isPlanned ? errands.slice(0, errands.indexOf(planned)) : errands;
  const spot = goesHome(start, move) ? head : onto;
  const [card] = (spot && earlier.find((errand) => errand.onto === spot)?.cards) ?? [];
  // A card's twin would sound like the very move that is being spoken against.
  const isTwin = card?.rank === head?.rank && card?.suit === head?.suit;
  if (spot && card && !isTwin && !hasSpotFor(rules, after, card)) return { code: 'takes-place', card, spot };
  const lift = onto && earlier.find((errand) => errand.cards.at(-1) === onto);
  if (onto && head && lift && !(rules.follows(onto, head) && lift.target.kind === 'pile'))
    return { code: 'buries', card: onto };
  if (head && planned && !isPlanned) return { code: 'misplaces', card: head };
  const takesRoom =
    target.kind !== 'foundation' && countEmpty(after, target.kind) < countEmpty(start, target.kind);
  return takesRoom && earlier.some((errand) => countEmpty(errand.after, target.kind) === 0)
    ? { code: 'takes-room', place: nameOfPlace(target) }
    : undefined;
}
