import { CLEARING_THOUGHT as thought } from '../clearing-thought';
import { PyramidPlanner } from './planner';
import type { Coaches } from '../trained';
import measures from './measures.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

export const pyramidCoaches: Coaches = {
  pyramid: { planner: (rules) => new PyramidPlanner(rules), weights, thought, measures: measures.pyramid },
};
