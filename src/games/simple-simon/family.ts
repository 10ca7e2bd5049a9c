import { stairs } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const simpleSimon = family({
  id: 'simple-simon',
  listed: { like: 'spider', place: 4 },
  games: {
    'simple-simon': {
      piles: { deal: [[8, 8, ...stairs(8).reverse()]], build: 'any-suit', lift: 'run', empty: 'any' },
      foundations: { take: 'runs' },
    },
  },
  levels: LEVELS,
  tuned,
});
