import { CLEARING_THOUGHT as thought } from '../clearing-thought';
import { ChainPlanner } from '../chains/planner';
import type { Coaches } from '../trained';
import measures from './measures.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

export const triPeaksCoaches: Coaches = {
  tripeaks: { planner: (rules) => new ChainPlanner(rules), weights, thought, measures: measures.tripeaks },
};
