import type { Rules } from '../core/rules';
import { Coach, type Scale } from './coach';
import type { Thought } from './decide';
import { Network } from './network';
import type { Planner } from './planner';

/** What the trainer measured of a finished coach. */
export interface Measures extends Scale {
  /** The least ease of an easy deal, and of a medium one. */
  readonly bars: readonly number[];
}

/** What the trainer makes for a family, in whole steps. */
export interface Weights {
  readonly network: readonly number[];
  readonly guide: readonly number[];
}

export type PlannerMaker = (rules: Rules, guide: ArrayLike<number>) => Planner;

/** All that makes one game's coach. */
export interface Trained {
  readonly planner: PlannerMaker;
  readonly weights: Weights;
  readonly thought: Thought;
  readonly measures: Measures;
}

/** By the games' ids. */
export type Coaches = Readonly<Record<string, Trained>>;

/** By the games' ids, all but the weights. Those are in the folder of `src/coach/` that the `course` names. */
export type Recipes = Readonly<Record<string, Omit<Trained, 'weights'> & { readonly course: string }>>;

export function trainedFor(coaches: Coaches, { id }: { readonly id: string }): Trained {
  const trained = coaches[id];
  if (!trained) throw new Error(`There is no coach for ${id}.`);
  return trained;
}

export function coachFrom(rules: Rules, { planner, weights, thought, measures }: Trained): Coach {
  const mind = { planner: planner(rules, weights.guide), network: new Network(weights.network) };
  return new Coach(rules, mind, thought, measures);
}
