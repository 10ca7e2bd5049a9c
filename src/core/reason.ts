import { KING, type Face } from './card';
import { applyMove } from './moves';
import {
  cardsIn,
  cardsOf,
  isEmpty,
  placeAt,
  stockFeedsWaste,
  topOf,
  type Place,
  type Position,
} from './position';
import type { Carry, Move, Rules } from './rules';
import { isBlank } from './view';

type Named = Pick<Place, 'kind' | 'name'>;

/** Something that one move of a plan brings about. */
type Gain =
  | {
      readonly code:
        'wins' | 'finishes-run' | 'joins-suit' | 'mends-break' | 'plays-waste' | 'deals' | 'draws';
    }
  | { readonly code: 'turns-card' | 'empties-pile' | 'room-for-king' | 'frees-cell'; readonly place: Named }
  | { readonly code: 'sends-home'; readonly card: Face };

/** Why to make the first move of a plan. */
export type Reason = (Gain | { readonly code: 'fills-gap' | 'toward-win' | 'rearranges' | 'nothing' }) & {
  /** Which of the plan's moves brings it about, counted from 1. */
  readonly moves: number;
  /** Whether the first move lands on its own suit, in a game where it could have landed on another. */
  readonly inSuit: boolean;
};

export const NO_REASON: Reason = { code: 'nothing', moves: 0, inSuit: false };

/** A gain that is further off than this explains little, unless it is what the whole plan is for. */
export const HORIZON = 8;

const GREAT: readonly string[] = ['wins', 'finishes-run', 'turns-card', 'room-for-king', 'empties-pile'];

const follows = (card: Face | undefined, under: Face | undefined): boolean =>
  card !== undefined && under?.suit === card.suit && under.rank === card.rank + 1;

function landsInSuit(position: Position, move: Move): boolean {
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
  const place = { kind: source.kind, name: source.name };
  const [head] = cardsOf(before, move);
  if (
    target.kind !== 'foundation' &&
    cardsIn(after, 'foundation').length > cardsIn(before, 'foundation').length
  )
    return { code: 'finishes-run' };
  if (left.faceDown < source.faceDown) return { code: 'turns-card', place };
  if (target.kind === 'foundation' && head)
    return { code: 'sends-home', card: { rank: head.rank, suit: head.suit } };
  if (source.kind === 'pile' && isEmpty(left) && !(target.kind === 'pile' && isEmpty(target))) {
    // Where only a king may fill a gap, one is worth nothing by itself.
    if (rules.emptyPileTakes === 'any') return { code: 'empties-pile', place };
    if (kingFollows(rules, after, rest, move.from)) return { code: 'room-for-king', place };
  }
  if (source.kind === 'cell' && target.kind === 'pile') return { code: 'frees-cell', place };
  if (source.kind === 'waste') return { code: 'plays-waste' };
  if (landsInSuit(before, move) && !follows(head, topOf(left))) return { code: 'joins-suit' };
  return rules.breaksIn && rules.workLeft(after) < rules.workLeft(before)
    ? { code: 'mends-break' }
    : undefined;
}

function gainsOf(rules: Rules, start: Position, plan: readonly Move[]): (Gain | undefined)[] {
  let after = start;
  return plan.map((move, index) => {
    const before = after;
    after = applyMove(rules, before, move);
    if (rules.isWon(after)) return { code: 'wins' };
    if (move.kind === 'carry') return gainOfCarry(rules, before, after, move, plan.slice(index + 1));
    if (!stockFeedsWaste(before)) return { code: 'deals' };
    return isBlank(cardsIn(after, 'waste').at(-1)) ? { code: 'draws' } : undefined;
  });
}

/**
 * Explains a plan by replaying it, so a reason cannot be untrue of it. Unseen cards must be blanks. `otherwise`
 * is for a plan that gains nothing as far as it goes.
 */
export function reasonFor(
  rules: Rules,
  position: Position,
  plan: readonly Move[],
  otherwise: 'toward-win' | 'rearranges',
): Reason {
  const [first] = plan;
  if (!first) return NO_REASON;
  const inSuit = rules.buildsOutOfOrder && new Set(rules.suits).size > 1 && landsInSuit(position, first);
  const gains = gainsOf(rules, position, plan);
  const end = gains.at(-1)?.code;
  const fillsGap = first.kind === 'carry' && isEmpty(placeAt(position, first.to));
  const near = gains.slice(0, HORIZON);
  const at = [
    gains[0] ? 0 : -1,
    near.findIndex((gain) => gain && GREAT.includes(gain.code)),
    end === 'turns-card' ? gains.length - 1 : -1,
    near.findIndex(Boolean),
    end ? gains.length - 1 : -1,
  ].find((index) => index >= 0);
  const gain = at === undefined ? undefined : gains[at];
  if (gain?.code === 'deals' && fillsGap && rules.stock?.waitsFor)
    return { code: 'fills-gap', moves: 1, inSuit };
  return { ...(gain ?? { code: otherwise }), moves: (at ?? 0) + 1, inSuit };
}
