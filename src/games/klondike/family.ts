import { stairs, type BuildingGame } from '../declaration';
import { DAILIES, family, LEVELS } from '../family';

const TABLE: BuildingGame = {
  piles: { deal: [stairs(7)], faceDown: stairs(7, 0), build: 'alternating', lift: 'run', empty: 'king' },
  foundations: { take: 'cards', giveBack: true },
};

const VEGAS: BuildingGame = { ...TABLE, points: { for: 'stake', price: 52, perCard: 5 } };

export const klondike = family({
  id: 'klondike',
  listed: { place: 1 },
  games: {
    'klondike-1': {
      ...TABLE,
      options: { draw: '1' },
      stock: { feeds: 'waste', cards: 1 },
      points: { for: 'plays', freeRecycles: 0, fine: 100 },
      dailies: { ...DAILIES, usualMoves: 148 },
    },
    'klondike-3': {
      ...TABLE,
      options: { draw: '3' },
      stock: { feeds: 'waste', cards: 3 },
      points: { for: 'plays', freeRecycles: 3, fine: 20 },
      dailies: { ...DAILIES, usualMoves: 143 },
    },
    'klondike-1-vegas': {
      ...VEGAS,
      options: { draw: '1', vegas: '1' },
      stock: { feeds: 'waste', cards: 1, passes: 1 },
    },
    'klondike-3-vegas': {
      ...VEGAS,
      options: { draw: '3', vegas: '1' },
      stock: { feeds: 'waste', cards: 3, passes: 3 },
    },
  },
  levels: LEVELS,
  hasPuzzles: true,
  shortcut: 1,
});
