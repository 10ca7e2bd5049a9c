import { CLEARING_THOUGHT as thought } from '../clearing-thought';
import { ChainPlanner } from '../chains/planner';
import type { Recipes } from '../trained';
import measures from './measures.json' with { type: 'json' };

export const golfCoaches: Recipes = {
  golf: { planner: (rules) => new ChainPlanner(rules), course: 'golf', thought, measures: measures.golf },
};
