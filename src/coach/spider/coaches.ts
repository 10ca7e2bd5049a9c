import type { Thought } from '../decide';
import type { Recipes, Trained } from '../trained';
import measures from './measures.json' with { type: 'json' };
import { SpiderPlanner } from './planner';

const thought: Thought = {
  positions: 100_000,
  endings: 300,
  rivals: 5,
  margin: 0.03,
  plainness: 1,
  reach: { samples: 26, samplesOfSeveral: 65, positions: 400, endings: 3 },
};

/** One suit is nearly always won with less. */
const light: Thought = {
  ...thought,
  positions: 20_000,
  endings: 100,
  rivals: 4,
  reach: { ...thought.reach, samplesOfSeveral: 26, positions: 300 },
};

const planner: Trained['planner'] = (rules, guide) => new SpiderPlanner(rules, guide);

export const spiderCoaches: Recipes = {
  'spider-1': { planner, course: 'spider', thought: light, measures: measures['spider-1'] },
  'spider-2': { planner, course: 'spider', thought, measures: measures['spider-2'] },
  'spider-4': { planner, course: 'spider', thought, measures: measures['spider-4'] },
};
