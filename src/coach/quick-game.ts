import { applyMove } from '../core/moves';
import type { Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { hasShownStock, sightOf, type Sight } from '../core/view';

export interface Outcome {
  readonly won: boolean;
  readonly end: Position;
  readonly length: number;
}

/** Plays a deal a plan at a time, showing the player only what can be seen. It ends with an empty plan. */
export function playPlans(
  rules: Rules,
  start: Position,
  planFor: (sight: Sight) => readonly Move[],
): Outcome {
  let [end, length, knowsStock] = [start, 0, false];
  while (!rules.isWon(end)) {
    const plan = planFor(sightOf(end, knowsStock));
    if (plan.length === 0) break;
    for (const move of plan) end = applyMove(rules, end, move);
    // The last card of a stock is new, so a plan ends with it.
    knowsStock ||= hasShownStock(end);
    length += plan.length;
  }
  return { won: rules.isWon(end), end, length };
}
