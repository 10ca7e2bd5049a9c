import type { Thought } from '../decide';
import { ChainPlanner } from '../chains/planner';
import type { Coaches } from '../trained';
import measures from './measures.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

const thought: Thought = {
  positions: 3000,
  endings: 300,
  rivals: 6,
  margin: 0.05,
  plainness: 1,
  reach: { samples: 13, samplesOfSeveral: 52, positions: 100, endings: 40 },
};

export const golfCoaches: Coaches = {
  golf: { planner: (rules) => new ChainPlanner(rules), weights, thought, measures: measures.golf },
};
