import type { Thought } from '../decide';
import type { Recipes, Trained } from '../trained';
import measures from './measures.json' with { type: 'json' };
import { KlondikePlanner } from './planner';
import vegasMeasures from './vegas/measures.json' with { type: 'json' };

const thought: Thought = {
  positions: 3000,
  endings: 300,
  rivals: 4,
  margin: 0.03,
  plainness: 2,
  reach: { samples: 26, samplesOfSeveral: 26, positions: 50, endings: 5 },
};

/** Drawing three, a longer search wins a little more, by plans that are too roundabout to follow. */
const brief: Thought = { ...thought, positions: 1200, endings: 120 };

const forMoney: Thought = { ...brief, plainness: 1, reach: { ...thought.reach, endings: 10 } };

const planner: Trained['planner'] = (rules) => new KlondikePlanner(rules);

const vegas = { planner, course: 'klondike/vegas', thought: forMoney };

export const klondikeCoaches: Recipes = {
  'klondike-1': { planner, course: 'klondike', thought, measures: measures['klondike-1'] },
  'klondike-3': { planner, course: 'klondike', thought: brief, measures: measures['klondike-3'] },
  'klondike-1-vegas': { ...vegas, measures: vegasMeasures['klondike-1-vegas'] },
  'klondike-3-vegas': { ...vegas, measures: vegasMeasures['klondike-3-vegas'] },
};
