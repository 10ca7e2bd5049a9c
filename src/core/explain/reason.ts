import { isSafe, leavesFoundation } from '../autoplay';
import type { Face } from '../card';
import { clearingPointOf, type ClearingPoint } from './clearing';
import { gainsOf, isGreat, landsInSuit, type Gain } from './gain';
import { mentionCarry, type PlaceMention, type TargetMention } from '../mention';
import { applyMoves } from '../moves';
import { isEmpty, placeAt, stockFeedsWaste, type Position } from '../position';
import { purposeOf, type Purpose } from './purpose';
import type { Move, Rules } from '../rules';

/** A run of draws, told by the card that it is after and what that card does. */
export type Fetch =
  | { readonly code: 'fetches'; readonly card: Face; readonly target: TargetMention }
  | { readonly code: 'fetches-to-turn'; readonly card: Face; readonly place: PlaceMention }
  | Extract<ClearingPoint, { code: 'fetches-partner' }>;

type Point = (
  | ClearingPoint
  | Gain
  | Purpose
  | Fetch
  | { readonly code: 'safe-home' | 'fills-gap' | 'toward-win' | 'rearranges' | 'salvages' | 'nothing' }
) & {
  /** Which of the plan's moves brings it about, counted from 1. */
  readonly moves: number;
};

/** Why to make the first move of a plan. */
export type Reason = Point & {
  /** Whether the first move lands on its own suit, in a game where it could have landed on another. */
  readonly inSuit: boolean;
};

export const NO_REASON: Reason = { code: 'nothing', moves: 0, inSuit: false };

export const isFetch = (reason: Reason): reason is Reason & Fetch => reason.code.startsWith('fetches');

/** A gain that is further off than this explains little, unless it is what the whole plan is for. */
export const HORIZON = 8;
/** Even then, nobody can follow a plan past this, which may go round a stock several times. */
const FARTHEST = 20;
/** A small gain that is further off than this says less than the very next use of the move. */
const SOON = 3;

/** For each move of a plan, whether it is the first or works on a place that the first has had a hand in. */
function followUps(start: Position, plan: readonly Move[]): boolean[] {
  const touched = new Set<number>();
  const waste = start.findIndex(({ kind }) => kind === 'waste');
  return plan.map((move, index) => {
    if (move.kind === 'stock') {
      touched.delete(waste);
      return false;
    }
    const isFollowUp = index === 0 || touched.has(move.from) || touched.has(move.to);
    if (isFollowUp) touched.add(move.from).add(move.to);
    return isFollowUp;
  });
}

function fetchOf(rules: Rules, start: Position, plan: readonly Move[]): Point | undefined {
  if (plan[0]?.kind !== 'stock' || !stockFeedsWaste(start)) return undefined;
  // A card may be taken back between the draws and the move that they are for.
  const before = plan.findIndex((move) => move.kind === 'carry' && !leavesFoundation(start, move));
  const move = plan[before];
  if (move?.kind !== 'carry') return undefined;
  const [position, rest] = [
    applyMoves(rules, start, plan.slice(0, before)),
    plan.slice(before, before + FARTHEST),
  ];
  const { run, from, target } = mentionCarry(position, move);
  if (from.kind !== 'waste') return undefined;
  const [gains, isFollowUp] = [gainsOf(rules, position, rest), followUps(position, rest)];
  const at = gains.findIndex((gain, index) => gain?.code === 'turns-card' && isFollowUp[index]);
  const turn = gains[at];
  // On the pile that turns, the card only rides along.
  return turn?.code === 'turns-card' && turn.place.name !== target.place.name
    ? { code: 'fetches-to-turn', card: run.head, place: turn.place, moves: before + at + 1 }
    : { code: 'fetches', card: run.head, target, moves: before + 1 };
}

/** These say no more than the move itself shows. */
const isPlain = (rules: Rules, { code }: Pick<Point, 'code'>): boolean =>
  code === 'sends-home' || code === 'plays-waste' || (code === 'joins-suit' && !rules.buildsOutOfOrder);

/** The most telling of all that is true of a plan's first move. */
function pointOf(rules: Rules, start: Position, first: Move, plan: readonly Move[]): Point | undefined {
  const isFollowUp = followUps(start, plan);
  const points = gainsOf(rules, start, plan).map((gain, index) => gain && { ...gain, moves: index + 1 });
  const [own, end] = [points[0], points.at(-1)];
  const target = first.kind === 'carry' ? placeAt(start, first.to).name : undefined;
  const ahead = points
    .filter((point) => point !== undefined)
    .filter(
      (point) =>
        point.moves <= HORIZON || (point === end && point.code === 'turns-card' && point.moves <= FARTHEST),
    )
    // Nobody expects a move onto a pile to be the way to clear it.
    .filter((point) => !('place' in point) || point.place.name !== target);
  const results = ahead
    .filter(({ moves }) => moves > 1 && isFollowUp[moves - 1])
    .filter(({ code }) => code !== 'joins-suit' || own?.code !== code);
  const purpose = purposeOf(rules, start, plan.slice(0, FARTHEST));
  const isSpent = first.kind === 'carry' && isSafe(rules, start, first);
  return (
    (own && !isPlain(rules, own) ? own : undefined) ??
    results.find((point) => isGreat(point) && (!isSpent || point.moves <= SOON)) ??
    (isSpent ? { code: 'safe-home', moves: 1 } : undefined) ??
    results.find(({ code, moves }) => moves <= SOON && code !== 'plays-waste' && code !== 'mends-break') ??
    purpose ??
    results.find(({ code }) => code !== 'plays-waste') ??
    own ??
    ahead.find(isGreat) ??
    end ??
    ahead[0]
  );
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
  if (rules.clears) return { ...clearingPointOf(rules, position, first, plan), inSuit: false };
  const inSuit = rules.buildsOutOfOrder && new Set(rules.suits).size > 1 && landsInSuit(position, first);
  const point = fetchOf(rules, position, plan) ?? pointOf(rules, position, first, plan);
  const fillsGap = first.kind === 'carry' && isEmpty(placeAt(position, first.to));
  if (point?.code === 'deals' && fillsGap && rules.stock?.waitsFor)
    return { code: 'fills-gap', moves: 1, inSuit };
  return { ...(point ?? { code: otherwise, moves: 1 }), inSuit };
}
