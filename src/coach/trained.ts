import type { Rules } from '../core/rules';
import { KlondikePlanner } from './klondike/planner';
import { Network, ROWS } from './network';
import type { Planner } from './planner';
import type { Guide } from './spider/guide';
import { SpiderPlanner } from './spider/planner';
import type { Mind } from './weigh';

/** What the trainer leaves for one game. */
export interface Trained {
  /** Only Spider's search has one. */
  readonly guide?: Guide;
  /** The network's weights, in whole steps. */
  readonly steps: readonly number[];
}

export const LEAN = 0.0002;

/** The rows of the facts are nearly all of the weights, so they are kept coarse. */
const stepsInOne = (at: number): number => (at < ROWS ? 1024 : 96);

export const toSteps = (weights: Float32Array): number[] =>
  Array.from(weights, (weight, at) => Math.round(weight * stepsInOne(at)));

export const toWeights = (steps: readonly number[]): Float32Array =>
  Float32Array.from(steps, (step, at) => step / stepsInOne(at));

export const plannerFor = (rules: Rules, guide: Guide | undefined): Planner =>
  guide ? new SpiderPlanner(rules, guide) : new KlondikePlanner(rules);

export const mindFor = (rules: Rules, { guide, steps }: Trained): Mind => ({
  planner: plannerFor(rules, guide),
  network: new Network(toWeights(steps)),
  lean: LEAN,
});
