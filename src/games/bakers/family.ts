import { WHOLE_DECK } from '../declaration';
import { family } from '../family';

export const bakers = family({
  id: 'bakers',
  games: {
    bakers: {
      piles: { deal: [WHOLE_DECK], build: 'in-suit', lift: 'run-by-room', empty: 'any' },
      cells: 4,
      foundations: { take: 'cards' },
    },
  },
});
