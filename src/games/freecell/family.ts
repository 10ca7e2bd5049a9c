import { WHOLE_DECK } from '../declaration';
import { DAILIES, family, LEVELS } from '../family';

export const freeCell = family({
  id: 'freecell',
  listed: { place: 3 },
  games: {
    freecell: {
      piles: { deal: [WHOLE_DECK], build: 'alternating', lift: 'run-by-room', empty: 'any' },
      cells: 4,
      foundations: { take: 'cards' },
      hasPublishedSolutions: true,
      dailies: DAILIES,
    },
  },
  levels: LEVELS,
  hasPuzzles: true,
  shortcut: 3,
});
