import { family } from '../family';
import { SCORPION } from '../scorpion/family';

export const wasp = family({
  id: 'wasp',
  games: {
    wasp: { ...SCORPION, piles: { ...SCORPION.piles, empty: 'any' } },
  },
});
