import { even } from '../declaration';
import { family } from '../family';

export const seahaven = family({
  id: 'seahaven',
  games: {
    seahaven: {
      piles: { deal: [even(10, 5)], build: 'in-suit', lift: 'run-by-room', empty: 'king' },
      cells: 4,
      foundations: { take: 'cards' },
    },
  },
});
