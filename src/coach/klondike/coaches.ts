import type { Thought } from '../decide';
import type { Coaches, Trained } from '../trained';
import { KlondikePlanner } from './planner';
import drawOne from './weights/klondike-1.json' with { type: 'json' };
import drawThree from './weights/klondike-3.json' with { type: 'json' };
import measures from './weights/measures.json' with { type: 'json' };

const thought: Thought = {
  positions: 500,
  endings: 100,
  rivals: 5,
  margin: 0.3,
  reach: { samples: 26, positions: 60, endings: 8 },
};

const planner: Trained['planner'] = (rules) => new KlondikePlanner(rules);

export const klondikeCoaches: Coaches = {
  'klondike-1': { ...drawOne, planner, thought, measures: measures['klondike-1'] },
  'klondike-3': { ...drawThree, planner, thought, measures: measures['klondike-3'] },
};
