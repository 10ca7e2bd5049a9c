import { applyMoves } from '../core/moves';
import { obstacleTo, type Obstacle } from '../core/explain/obstacle';
import { cardsOf, type Position } from '../core/position';
import { HORIZON } from '../core/explain/reason';
import type { Move, Rules } from '../core/rules';
import { aimOf, type Goal } from '../play/puzzle';

/** Why a move fails a puzzle. The last two follow from the proof that it does. */
export type Failure =
  Obstacle | { readonly code: 'ends-chain' | 'needless' | 'too-soon' | 'no-nearer' | 'runs-out' };

/** `plan` is a way to the goal from the position that the move was made in. */
export function failureOf(
  rules: Rules,
  goal: Goal,
  position: Position,
  plan: readonly Move[],
  move: Move,
): Failure {
  if (goal === 'longest-chain' && move.kind === 'stock') return { code: 'ends-chain' };
  const obstacle = obstacleTo(rules, position, plan.slice(0, HORIZON), move);
  if (obstacle) return obstacle;
  if (goal === 'only-move' || goal === 'keep-winnable') return { code: 'runs-out' };
  // Only the plan for an aim goes all the way.
  if (!aimOf({ goal }) || move.kind === 'stock') return { code: 'no-nearer' };
  const [card] = cardsOf(position, move);
  const isMoved = plan.some(
    (later, at) =>
      later.kind === 'carry' && cardsOf(applyMoves(rules, position, plan.slice(0, at)), later)[0] === card,
  );
  return { code: isMoved ? 'too-soon' : 'needless' };
}
