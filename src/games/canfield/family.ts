import { even } from '../declaration';
import { family } from '../family';

export const canfield = family({
  id: 'canfield',
  games: {
    canfield: {
      reserve: 13,
      piles: { deal: [even(4, 1)], build: 'alternating', wraps: true, lift: 'run', empty: 'any' },
      foundations: { take: 'cards', startsWithDealtCard: true },
      stock: { feeds: 'waste', cards: 3 },
    },
  },
});
