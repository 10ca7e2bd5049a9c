import { CLEARING_THOUGHT as thought } from '../clearing-thought';
import { ChainPlanner } from '../chains/planner';
import type { Recipes } from '../trained';
import measures from './measures.json' with { type: 'json' };

export const triPeaksCoaches: Recipes = {
  tripeaks: {
    planner: (rules) => new ChainPlanner(rules),
    course: 'tripeaks',
    thought,
    measures: measures.tripeaks,
  },
};
