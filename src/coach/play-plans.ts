import { applyMoves } from '../core/moves';
import type { Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { hasShownStock, sightOf, type Sight } from '../core/view';

export interface Outcome {
  readonly won: boolean;
  readonly end: Position;
}

/** Plays a plan at a time, showing the player only what can be seen. It ends with an empty plan. */
export function playPlans(
  rules: Rules,
  start: Position,
  planFor: (sight: Sight) => readonly Move[],
  knowsStock = false,
): Outcome {
  let end = start;
  while (!rules.isWon(end)) {
    const plan = planFor(sightOf(end, knowsStock));
    if (plan.length === 0) break;
    end = applyMoves(rules, end, plan);
    // The last card of a stock is new, so a plan ends with it.
    knowsStock ||= hasShownStock(end);
  }
  return { won: rules.isWon(end), end };
}
