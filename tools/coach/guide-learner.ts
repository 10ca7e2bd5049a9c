import { Facts } from '../../src/coach/network';
import { GUIDE_STEPS, type Planner } from '../../src/coach/planner';
import type { Option } from '../../src/coach/weigh';

/** No single ending may pull harder than an error of this size would. */
const MOST_ERROR = 0.3 * GUIDE_STEPS;

const spare: Facts[] = [];

/** Moves a guide's costs so that the endings of one search differ in cost as they do in the network's log-odds. */
export function teachGuide(
  costs: Float64Array,
  planner: Planner,
  options: readonly Option[],
  rate: number,
): void {
  const endings = options.map(({ node, logOdds }, index) => {
    const facts = (spare[index] ??= new Facts());
    planner.describeToGuide?.(node, facts);
    let excess = logOdds * GUIDE_STEPS;
    for (let at = 0; at < facts.count; at++) excess += costs[facts.list[at]!]!;
    return { facts, excess };
  });
  // The search never ranks an ending that deals against one that turns a card.
  for (const stage of new Set(endings.map(({ facts }) => facts.stage))) {
    const alike = endings.filter(({ facts }) => facts.stage === stage);
    const errors = centred(alike.map(({ excess }) => excess));
    centred(errors.map((error) => Math.max(-MOST_ERROR, Math.min(MOST_ERROR, error)))).forEach(
      (error, index) => {
        const { list, count } = alike[index]!.facts;
        for (let at = 0; at < count; at++) costs[list[at]!]! -= rate * error;
      },
    );
  }
}

function centred(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return values.map((value) => value - mean);
}
