import { even, type BuildingGame } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const SCORPION: BuildingGame = {
  piles: { deal: [even(7, 7)], faceDown: even(4, 3), build: 'in-suit', lift: 'any-group', empty: 'king' },
  foundations: { take: 'runs' },
  stock: { feeds: 'piles', needsFullPiles: false },
};

export const scorpion = family({
  id: 'scorpion',
  listed: { like: 'spider', place: 2 },
  games: {
    scorpion: SCORPION,
  },
  levels: LEVELS,
  tuned,
});
