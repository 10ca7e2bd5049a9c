import { family } from '../family';
import { YUKON } from '../yukon/family';

export const russian = family({
  id: 'russian',
  games: {
    russian: { ...YUKON, piles: { ...YUKON.piles, build: 'in-suit' } },
  },
});
