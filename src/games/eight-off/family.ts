import { even } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const eightOff = family({
  id: 'eight-off',
  listed: { like: 'freecell', place: 2 },
  games: {
    'eight-off': {
      piles: { deal: [even(8, 6)], build: 'in-suit', lift: 'run-by-room', empty: 'king' },
      cells: 8,
      foundations: { take: 'cards' },
    },
  },
  levels: LEVELS,
  tuned,
});
