import { stairs, type Declaration } from '../declaration';
import { family, LEVELS } from '../family';

const TABLE: Declaration = {
  piles: { deal: [stairs(7)], faceDown: stairs(7, 0), build: 'alternating', lift: 'run', empty: 'king' },
  foundations: { take: 'cards', giveBack: true },
};

export const klondike = family({
  id: 'klondike',
  games: {
    'klondike-1': {
      ...TABLE,
      options: { draw: '1' },
      stock: { feeds: 'waste', cards: 1 },
      points: { for: 'plays', freeRecycles: 0, fine: 100 },
    },
    'klondike-3': {
      ...TABLE,
      options: { draw: '3' },
      stock: { feeds: 'waste', cards: 3 },
      points: { for: 'plays', freeRecycles: 3, fine: 20 },
    },
  },
  levels: LEVELS,
  hasDailies: true,
  shortcut: 1,
});
