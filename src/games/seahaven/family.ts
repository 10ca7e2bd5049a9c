import { even } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const seahaven = family({
  id: 'seahaven',
  listed: { like: 'freecell', place: 3 },
  games: {
    seahaven: {
      piles: { deal: [even(10, 5)], build: 'in-suit', lift: 'run-by-room', empty: 'king' },
      cells: 4,
      foundations: { take: 'cards' },
    },
  },
  levels: LEVELS,
  tuned,
});
