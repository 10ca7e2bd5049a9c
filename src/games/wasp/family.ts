import { family, LEVELS } from '../family';
import { SCORPION } from '../scorpion/family';
import tuned from './tuned.json' with { type: 'json' };

export const wasp = family({
  id: 'wasp',
  listed: { like: 'spider', place: 3 },
  games: {
    wasp: { ...SCORPION, piles: { ...SCORPION.piles, empty: 'any' } },
  },
  levels: LEVELS,
  tuned,
});
