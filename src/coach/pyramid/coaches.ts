import { CLEARING_THOUGHT as thought } from '../clearing-thought';
import { PyramidPlanner } from './planner';
import type { Recipes } from '../trained';
import measures from './measures.json' with { type: 'json' };

export const pyramidCoaches: Recipes = {
  pyramid: {
    planner: (rules) => new PyramidPlanner(rules),
    course: 'pyramid',
    thought,
    measures: measures.pyramid,
  },
};
