import { KING, type Face } from '../card';
import { nameOfPlace, type PlaceMention } from '../mention';
import { applyMove } from '../moves';
import {
  cardsIn,
  cardsOf,
  countEmpty,
  isEmpty,
  placeAt,
  stockFeedsWaste,
  topOf,
  type Position,
} from '../position';
import type { Carry, Move, Rules } from '../rules';
import { isBlank } from '../view';

/** Something that one move of a plan brings about. */
export type Gain =
  | {
      readonly code:
        'wins' | 'finishes-run' | 'joins-suit' | 'mends-break' | 'plays-waste' | 'deals' | 'draws';
    }
  | {
      readonly code: 'turns-card' | 'empties-pile' | 'room-for-king' | 'frees-cell';
      readonly place: PlaceMention;
    }
  | { readonly code: 'sends-home'; readonly card: Face };

const GREAT: readonly string[] = [
  'wins',
  'finishes-run',
  'turns-card',
  'room-for-king',
  'empties-pile',
] satisfies Gain['code'][];

/** Whether it is worth a plan of several moves. */
export const isGreat = (gain: { readonly code: string } | undefined): boolean =>
  gain !== undefined && GREAT.includes(gain.code);

const follows = (card: Face | undefined, under: Face | undefined): boolean =>
  card !== undefined && under?.suit === card.suit && under.rank === card.rank + 1;

export function landsInSuit(position: Position, move: Move): boolean {
  if (move.kind !== 'carry') return false;
  const target = placeAt(position, move.to);
  return target.kind === 'pile' && follows(cardsOf(position, move)[0], topOf(target));
}

/** Whether the next cards to go to a pile are a king's. */
function kingFollows(rules: Rules, start: Position, rest: readonly Move[], pile: number): boolean {
  let position = start;
  for (const move of rest) {
    if (move.kind === 'carry' && move.to === pile) return cardsOf(position, move)[0]?.rank === KING;
    position = applyMove(rules, position, move);
  }
  return false;
}

function gainOfCarry(
  rules: Rules,
  before: Position,
  after: Position,
  move: Carry,
  rest: readonly Move[],
): Gain | undefined {
  const [source, left, target] = [
    placeAt(before, move.from),
    placeAt(after, move.from),
    placeAt(before, move.to),
  ];
  const place = nameOfPlace(source);
  const [head] = cardsOf(before, move);
  if (
    target.kind !== 'foundation' &&
    cardsIn(after, 'foundation').length > cardsIn(before, 'foundation').length
  )
    return { code: 'finishes-run' };
  if (left.faceDown < source.faceDown) return { code: 'turns-card', place };
  const reserve = before.find(
    ({ kind, faceDown }, at) => kind === 'reserve' && placeAt(after, at).faceDown < faceDown,
  );
  if (reserve) return { code: 'turns-card', place: nameOfPlace(reserve) };
  if (source.kind === 'pile' && isEmpty(left) && !(target.kind === 'pile' && isEmpty(target))) {
    // Where only a king may fill a gap, one is worth nothing by itself.
    if (rules.emptyPileTakes === 'any') return { code: 'empties-pile', place };
    if (kingFollows(rules, after, rest, move.from)) return { code: 'room-for-king', place };
  }
  if (source.kind === 'cell' && target.kind !== 'cell') return { code: 'frees-cell', place };
  if (target.kind === 'foundation' && head)
    return { code: 'sends-home', card: { rank: head.rank, suit: head.suit } };
  if (source.kind === 'waste') return { code: 'plays-waste' };
  if (landsInSuit(before, move) && !follows(head, topOf(left))) return { code: 'joins-suit' };
  return rules.breaksIn && rules.workLeft(after) < rules.workLeft(before)
    ? { code: 'mends-break' }
    : undefined;
}

/** A move that only gives back what earlier ones took, as by emptying a pile that they filled, has gained nothing. */
function isNew(rules: Rules, gain: Gain, start: Position, after: Position): boolean {
  if (gain.code === 'joins-suit') return rules.workLeft(after) < rules.workLeft(start);
  if (gain.code === 'mends-break') return rules.workLeft(after) === rules.workLeft(start) - 1;
  if (gain.code === 'sends-home')
    return cardsIn(after, 'foundation').length > cardsIn(start, 'foundation').length;
  if (gain.code === 'turns-card' || !('place' in gain)) return true;
  const { kind, name } = gain.place;
  const wasEmpty = start.some((place) => place.name === name && isEmpty(place));
  return !wasEmpty && countEmpty(after, kind) > countEmpty(start, kind);
}

/** What each move of a plan has gained over the table that the plan starts from. */
export function gainsOf(rules: Rules, start: Position, plan: readonly Move[]): (Gain | undefined)[] {
  let after = start;
  return plan.map((move, index) => {
    const before = after;
    after = applyMove(rules, before, move);
    if (rules.isWon(after)) return { code: 'wins' };
    if (move.kind === 'carry') {
      const gain = gainOfCarry(rules, before, after, move, plan.slice(index + 1));
      return gain && (index === 0 || isNew(rules, gain, start, after)) ? gain : undefined;
    }
    if (!stockFeedsWaste(before)) return { code: 'deals' };
    return isBlank(cardsIn(after, 'waste').at(-1)) ? { code: 'draws' } : undefined;
  });
}
