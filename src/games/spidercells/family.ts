import { WHOLE_DECK } from '../declaration';
import { DAILIES, family, LEVELS } from '../family';

export const spiderCells = family({
  id: 'spidercells',
  listed: { place: 4 },
  path: '',
  games: {
    spidercells: {
      piles: { deal: [WHOLE_DECK], build: 'alternating', lift: 'run', empty: 'any' },
      cells: 4,
      dailies: DAILIES,
    },
  },
  levels: [...LEVELS, 'expert'],
  hasPuzzles: true,
  provesPar: true,
  shortcut: 4,
  lesson: { orElse: ['klondike', 'spider', 'freecell'] },
});
