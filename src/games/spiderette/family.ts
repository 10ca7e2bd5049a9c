import { stairs, type BuildingGame } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

const FOUR_SUITS: BuildingGame = {
  piles: { deal: [stairs(7)], faceDown: stairs(7, 0), build: 'any-suit', lift: 'run', empty: 'any' },
  foundations: { take: 'runs' },
  stock: { feeds: 'piles', needsFullPiles: true },
};

export const spiderette = family({
  id: 'spiderette',
  listed: { like: 'spider', place: 1 },
  games: {
    'spiderette-1': { ...FOUR_SUITS, options: { suits: '1' }, suits: ['S', 'S', 'S', 'S'] },
    'spiderette-2': { ...FOUR_SUITS, options: { suits: '2' }, suits: ['S', 'H', 'H', 'S'] },
    'spiderette-4': { ...FOUR_SUITS, options: { suits: '4' } },
  },
  levels: LEVELS,
  tuned,
});
