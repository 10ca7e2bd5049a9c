import { stairs } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const simpleSimon = family({
  id: 'simple-simon',
  games: {
    'simple-simon': {
      piles: { deal: [[8, 8, ...stairs(8).reverse()]], build: 'any-suit', lift: 'run', empty: 'any' },
      foundations: { take: 'runs' },
    },
  },
  levels: LEVELS,
  tuned,
});
