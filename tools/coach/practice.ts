import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';

/** Training uses only deals from here up, so that every lower one can measure the result. */
export const FIRST_TRAINING_DEAL = 1_000_000_000;

export const trainingDeal = (random: () => number): number =>
  Math.floor(FIRST_TRAINING_DEAL * (1 + random()));

/** How far a game got, from 0 to 1. */
export const progressOf = (rules: Rules, start: Position, end: Position): number =>
  Math.max(0, 1 - rules.workLeft(end) / rules.workLeft(start));
