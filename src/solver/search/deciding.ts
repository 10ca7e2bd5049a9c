import type { Position } from '../../core/position';
import type { Move } from '../../core/rules';
import { bestFirst, type BestFirstOptions } from './best-first';
import { scatter, type CostedSpace, type Search } from './space';

/** A win, a proof that there is none, or nothing if the search gave up. */
export type Decision = Move[] | 'lost' | undefined;

export function* decide(
  space: CostedSpace,
  position: Position,
  limits: Pick<BestFirstOptions, 'mostBytes'> & Partial<BestFirstOptions>,
): Search<Decision> {
  const outcome = yield* bestFirst(space, position, { greed: 1, thrift: 1, mostStates: Infinity, ...limits });
  if (typeof outcome !== 'string') return space.spellOut(outcome);
  return outcome === 'exhausted' ? 'lost' : undefined;
}

/**
 * Runs searches side by side until one of them has a result. The schedule names the one that gets each slice of
 * work, and it repeats.
 */
export function* takeTurns<T>(schedule: readonly Search<T | undefined>[]): Search<T | undefined> {
  for (let waiting = schedule; waiting.length > 0;) {
    const search = waiting[0]!;
    const { done, value } = search.next();
    if (value) return value;
    waiting = done ? waiting.filter((other) => other !== search) : [...waiting.slice(1), search];
    yield;
  }
  return undefined;
}

const MOST_RESTARTS = 60;

/** The same weights, each moved by up to half of itself either way. An attempt always gets the same ones. */
export function shaken<Weights extends Record<keyof Weights, number>>(
  weights: Weights,
  attempt: number,
): Weights {
  const entries = Object.entries<number>(weights).map(([name, weight], index) => [
    name,
    Math.round(weight * (1 + scatter(attempt * 64 + index) / 2 ** 32)),
  ]);
  return Object.fromEntries(entries) as Weights;
}

/**
 * Short searches, each with other weights. A deal that leads one set of weights astray is mostly easy for
 * another, so a fresh start beats going on.
 */
export function* restarts<Weights extends Record<keyof Weights, number>>(
  spaceFor: (weights: Weights) => CostedSpace,
  weights: Weights,
  position: Position,
  states: number,
): Search<Decision> {
  for (let attempt = 1; attempt <= MOST_RESTARTS; attempt++) {
    const limits = {
      mostBytes: Infinity,
      mostStates: states * (1 + (attempt >> 2)) - 1,
      statesPerSlice: states,
    };
    const found = yield* decide(spaceFor(shaken(weights, attempt)), position, limits);
    if (found) return found;
    yield;
  }
  return undefined;
}
