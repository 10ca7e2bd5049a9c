import { likenessOf } from '../core/aim';
import { stepOf } from '../core/autoplay';
import type { Alternative, Objection } from '../core/coaching';
import { isTransposition, takesBack } from '../core/explain/harmless';
import { applyMove } from '../core/moves';
import { obstacleTo } from '../core/explain/obstacle';
import type { Position } from '../core/position';
import { HORIZON, reasonFor } from '../core/explain/reason';
import type { Move, Rules } from '../core/rules';
import { sensibleMoves } from './guess';
import type { HintSource } from './hint-source';

/* The solver's word on moves other than its own, in a game that hides nothing. */

/** How many moves are searched for the next best. */
const MOST_TRIES = 6;
/** A win that is no more than this much longer is about as good. */
const CLOSE_MOVES = 1;

/** A position that is known to be winnable, and the solver to ask about it. */
export interface Inquiry {
  readonly rules: Rules;
  readonly source: HintSource;
  readonly position: Position;
  readonly signal: AbortSignal;
}

/** Nothing unless it is proved or can be seen, since a hurried search makes any other move look slow. */
export async function objectionTo(
  { rules, source, position, signal }: Inquiry,
  move: Move,
): Promise<Objection | undefined> {
  const plan = source.planAt(position, HORIZON);
  if (isTransposition(rules, position, plan, move)) return { code: 'comes-later' };
  const { verdict } = await source.glance(applyMove(rules, position, move), 'any', signal);
  return verdict === 'unwinnable' ? { code: 'loses' } : obstacleTo(rules, position, plan, move);
}

/** Of the tidiest moves that have not been shown, the one with the shortest win. */
export async function alternativeTo(
  { rules, source, position, signal }: Inquiry,
  shown: readonly Move[],
): Promise<Alternative | null> {
  const best = source.planAt(position);
  const seen = new Set(shown.map((move) => likenessOf(applyMove(rules, position, move))));
  const tried = sensibleMoves(rules, position, [])
    .filter((move) => {
      const likeness = likenessOf(applyMove(rules, position, move));
      return !seen.has(likeness) && seen.add(likeness);
    })
    .filter((move) => !isTransposition(rules, position, best.slice(0, HORIZON), move));
  const wins: Move[][] = [];
  for (const move of tried.slice(0, MOST_TRIES)) {
    const { moves, reached } = stepOf(rules, position, move, true);
    const end = reached.at(-1) ?? position;
    if (!rules.isWon(end) && (await source.glance(end, 'short', signal)).verdict !== 'winnable') continue;
    const win = [...moves, ...source.planAt(end)];
    if (!takesBack(rules, position, move, win[1])) wins.push(win);
  }
  const [win] = wins.sort((one, other) => one.length - other.length);
  if (!win) return null;
  const [plan, more] = [win.slice(0, HORIZON), win.length - best.length];
  return {
    plan,
    reason: reasonFor(rules, position, plan, 'toward-win'),
    standing: more <= CLOSE_MOVES ? { code: 'as-good' } : { code: 'longer', more },
  };
}
