import { even } from '../declaration';
import { family, LEVELS } from '../family';

export const golf = family({
  id: 'golf',
  listed: { like: 'tripeaks', place: 1 },
  games: {
    golf: {
      piles: { deal: [even(7, 5)] },
      clears: { by: 'neighbours', kingMeetsAce: false },
      stock: { feeds: 'waste', cards: 1, passes: 1 },
      points: { for: 'cards-left' },
    },
  },
  levels: LEVELS,
  provesPar: true,
});
