import type { Rules } from '../core/rules';
import { Coach, type Scale } from './coach';
import type { Thought } from './decide';
import { Network, ROWS } from './network';
import type { Planner } from './planner';

/** What the trainer measured of a finished coach. */
export interface Measures extends Scale {
  /** The least ease of an easy deal, and of a medium one. */
  readonly bars: readonly number[];
}

/** All that makes one game's coach. */
export interface Trained {
  readonly planner: (rules: Rules) => Planner;
  /** The network's weights, in whole steps. */
  readonly steps: readonly number[];
  readonly thought: Thought;
  readonly measures: Measures;
}

/** By the games' ids. */
export type Coaches = Readonly<Record<string, Trained>>;

export function trainedFor(coaches: Coaches, { id }: { readonly id: string }): Trained {
  const trained = coaches[id];
  if (!trained) throw new Error(`There is no coach for ${id}.`);
  return trained;
}

export const LEAN = 0.0002;

/** The rows of the facts are nearly all of the weights, so they are kept coarse. */
const stepsInOne = (at: number): number => (at < ROWS ? 1024 : 96);

export const toSteps = (weights: Float32Array): number[] =>
  Array.from(weights, (weight, at) => Math.round(weight * stepsInOne(at)));

export const toWeights = (steps: readonly number[]): Float32Array =>
  Float32Array.from(steps, (step, at) => step / stepsInOne(at));

export function coachFrom(rules: Rules, { planner, steps, thought, measures }: Trained): Coach {
  const mind = { planner: planner(rules), network: new Network(toWeights(steps)), lean: LEAN };
  return new Coach(rules, mind, thought, measures);
}
