import { obstacleTo, type Obstacle } from '../core/obstacle';
import type { Position } from '../core/position';
import { HORIZON } from '../core/reason';
import type { Move, Rules } from '../core/rules';
import type { Goal } from '../play/puzzle';

/** Why a move fails a puzzle. The last two follow from the proof that it does. */
export type Failure = Obstacle | { readonly code: 'no-nearer' | 'runs-out' };

/** `plan` is a way to the goal from the position that the move was made in. */
export function failureOf(
  rules: Rules,
  goal: Goal,
  position: Position,
  plan: readonly Move[],
  move: Move,
): Failure {
  const loses = goal === 'only-move' || goal === 'keep-winnable';
  return (
    obstacleTo(rules, position, plan.slice(0, HORIZON), move) ?? { code: loses ? 'runs-out' : 'no-nearer' }
  );
}
