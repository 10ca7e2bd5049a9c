import { even } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const canfield = family({
  id: 'canfield',
  listed: { like: 'klondike', place: 3 },
  games: {
    canfield: {
      reserve: 13,
      piles: { deal: [even(4, 1)], build: 'alternating', wraps: true, lift: 'run', empty: 'any' },
      foundations: { take: 'cards', startsWithDealtCard: true },
      stock: { feeds: 'waste', cards: 3 },
    },
  },
  levels: LEVELS,
  tuned,
});
