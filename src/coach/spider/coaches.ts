import type { Thought } from '../decide';
import type { Coaches, Measures, Trained } from '../trained';
import type { Guide } from './guide';
import { SpiderPlanner } from './planner';
import measures from './weights/measures.json' with { type: 'json' };
import oneSuit from './weights/spider-1.json' with { type: 'json' };
import twoSuits from './weights/spider-2.json' with { type: 'json' };
import fourSuits from './weights/spider-4.json' with { type: 'json' };

const thought: Thought = {
  positions: 30_000,
  endings: 10,
  rivals: 7,
  margin: 0.35,
  reach: { samples: 26, positions: 500, endings: 2 },
};

const trained = ({ guide, steps }: { guide: Guide; steps: number[] }, measures: Measures): Trained => ({
  planner: (rules) => new SpiderPlanner(rules, guide),
  steps,
  thought,
  measures,
});

export const spiderCoaches: Coaches = {
  'spider-1': trained(oneSuit, measures['spider-1']),
  'spider-2': trained(twoSuits, measures['spider-2']),
  'spider-4': trained(fourSuits, measures['spider-4']),
};
