import { likenessOf } from '../core/aim';
import type { Alternative, CoachAdvice, Objection } from '../core/coaching';
import { drawbackOf, type Drawback } from '../core/explain/drawback';
import { isTransposition, takesBack } from '../core/explain/harmless';
import { applyMove, applyMoves, legalMoves, refusal } from '../core/moves';
import { obstacleTo } from '../core/explain/obstacle';
import { obviousMoves } from '../core/explain/obvious';
import { cardsOf, placeAt, topOf, type Position } from '../core/position';
import { reasonFor } from '../core/explain/reason';
import { isSameMove, type Carry, type Move, type Rules } from '../core/rules';
import { positionOf, showsBlank, type View } from '../core/view';
import type { Coach, Thinking } from './coach';

/* The coach's word on moves other than its own. It is worked out only when a player asks for a hint. */

/** A move is about as good as the best if it keeps the chance within this, and keeps this share of it. */
const CLOSE = { points: 0.03, share: 0.8 };
/** How many moves are tried for the next best, and how many of them come from a search, which takes as long as a hint. */
const TRIES = { all: 4, searched: 2 };
/** What the better plan does first, and the other could often still do afterwards. */
const OF_ORDER: readonly Drawback['code'][] = [
  'unclear',
  'leaves-card',
  'fewer-joins',
  'misses-run',
  'fewer-home',
];

const isAsGood = (chance: number, best: number): boolean =>
  best - chance <= CLOSE.points && chance >= best * CLOSE.share;

/** What the coach would advise after a move. It has no advice yet after one that shows new cards. */
function* adviceAfter(coach: Coach, view: View, move: Move): Thinking<CoachAdvice | undefined> {
  if (showsBlank(applyMove(coach.rules, positionOf(coach.rules, view), move))) return undefined;
  return yield* coach.advise({ ...view, moves: [...view.moves, move] });
}

/** Whether the same cards can still go to the same place once a plan has been played. */
function canWait(rules: Rules, start: Position, plan: readonly Move[], move: Carry): boolean {
  const end = applyMoves(rules, start, plan);
  return (
    !refusal(rules, end, move) &&
    cardsOf(end, move)[0] === cardsOf(start, move)[0] &&
    topOf(placeAt(end, move.to)) === topOf(placeAt(start, move.to))
  );
}

/** Why the coach does not begin with a move. */
export function* objectionTo(coach: Coach, view: View, move: Carry): Thinking<Objection> {
  const { rules } = coach;
  const [position, best] = [positionOf(rules, view), yield* coach.advise(view)];
  if (isTransposition(rules, position, best.plan, move)) return { code: 'comes-later' };
  const next = yield* adviceAfter(coach, view, move);
  const drawback = drawbackOf(rules, position, best.plan, move, next?.plan);
  const isOfOrder = OF_ORDER.includes(drawback.code);
  const obstacle = isOfOrder ? obstacleTo(rules, position, best.plan, move) : undefined;
  if (isOfOrder && !obstacle && canWait(rules, position, best.plan, move)) return { code: 'can-wait' };
  const objection = obstacle ?? drawback;
  const isClose = isAsGood(next?.chance ?? coach.chanceAfterBlindMove(view, move), best.chance);
  return isClose && objection.code === 'unclear' ? { code: 'as-good' } : { ...objection, isClose };
}

/** The best move that is none of those shown, and not just another way to play the coach's own plan. */
export function* alternativeTo(
  coach: Coach,
  view: View,
  shown: readonly Move[],
): Thinking<Alternative | null> {
  const { rules } = coach;
  const [position, best] = [positionOf(rules, view), yield* coach.advise(view)];
  const endOf = (moves: readonly Move[]): string => likenessOf(applyMoves(rules, position, moves));
  const seen = shown.map((move) => endOf([move]));
  const leftOut = legalMoves(rules, position).filter(
    (move) => seen.includes(endOf([move])) || isTransposition(rules, position, best.plan, move),
  );
  const isNew = (move: Move): boolean => !leftOut.some((other) => isSameMove(other, move));
  let weaker: Alternative | null = null;
  for (let tries = 0; tries < TRIES.all; tries++) {
    // A search keeps few plans, and they may all begin alike.
    const move =
      (tries < TRIES.searched ? coach.bestMoveWithout(view, leftOut) : undefined) ??
      obviousMoves(rules, position).find(isNew);
    if (!move) break;
    leftOut.push(move);
    yield;
    // It is judged by the hints that would follow it, as a review would judge it.
    const next = yield* adviceAfter(coach, view, move);
    const plan = [move, ...(next?.plan ?? [])];
    const isIdle = takesBack(rules, position, move, plan[1]) || endOf(plan) === endOf(best.plan);
    const putsOff = move.kind === 'stock' && plan[1] && shown.some(isSameMove.bind(null, plan[1]));
    if (isIdle || putsOff || next?.plan.length === 0) continue;
    const found = { plan, reason: reasonFor(rules, position, plan, 'rearranges') };
    if (isAsGood(next?.chance ?? coach.chanceAfterBlindMove(view, move), best.chance))
      return { ...found, standing: { code: 'as-good' } };
    // A later try may yet be about as good, and must not be shown after a weaker one.
    weaker ??= {
      ...found,
      standing: { code: 'weaker', drawback: drawbackOf(rules, position, best.plan, move, next?.plan) },
    };
  }
  return weaker;
}
