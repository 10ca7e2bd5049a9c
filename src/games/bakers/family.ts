import { WHOLE_DECK } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const bakers = family({
  id: 'bakers',
  listed: { like: 'freecell', place: 1 },
  games: {
    bakers: {
      piles: { deal: [WHOLE_DECK], build: 'in-suit', lift: 'run-by-room', empty: 'any' },
      cells: 4,
      foundations: { take: 'cards' },
    },
  },
  levels: LEVELS,
  tuned,
});
