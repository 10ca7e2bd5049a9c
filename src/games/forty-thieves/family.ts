import { even } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const fortyThieves = family({
  id: 'forty-thieves',
  listed: { like: 'klondike', place: 4 },
  games: {
    'forty-thieves': {
      decks: 2,
      piles: { deal: [even(10, 4)], build: 'in-suit', lift: 'run-by-room', empty: 'any' },
      foundations: { take: 'cards' },
      stock: { feeds: 'waste', cards: 1, passes: 1, spreadsWaste: true },
    },
  },
  levels: LEVELS,
  tuned,
});
