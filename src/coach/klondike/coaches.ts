import type { Thought } from '../decide';
import type { Coaches, Trained } from '../trained';
import measures from './measures.json' with { type: 'json' };
import { KlondikePlanner } from './planner';
import vegasMeasures from './vegas/measures.json' with { type: 'json' };
import vegasWeights from './vegas/weights.json' with { type: 'json' };
import weights from './weights.json' with { type: 'json' };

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

const vegas = { planner, weights: vegasWeights, thought: forMoney };

export const klondikeCoaches: Coaches = {
  'klondike-1': { planner, weights, thought, measures: measures['klondike-1'] },
  'klondike-3': { planner, weights, thought: brief, measures: measures['klondike-3'] },
  'klondike-1-vegas': { ...vegas, measures: vegasMeasures['klondike-1-vegas'] },
  'klondike-3-vegas': { ...vegas, measures: vegasMeasures['klondike-3-vegas'] },
};
