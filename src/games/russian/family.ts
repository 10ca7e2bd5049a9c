import { family, LEVELS } from '../family';
import { YUKON } from '../yukon/family';
import tuned from './tuned.json' with { type: 'json' };

export const russian = family({
  id: 'russian',
  listed: { like: 'klondike', place: 2 },
  games: {
    russian: { ...YUKON, piles: { ...YUKON.piles, build: 'in-suit' } },
  },
  levels: LEVELS,
  tuned,
});
