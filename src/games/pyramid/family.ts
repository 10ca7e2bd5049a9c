import { overlapping, stairs } from '../declaration';
import { family, LEVELS } from '../family';

export const pyramid = family({
  id: 'pyramid',
  listed: { place: 5 },
  games: {
    pyramid: {
      piles: overlapping(stairs(7).map((count) => stairs(count, (7 - count) / 2))),
      clears: { by: 'pairs' },
      stock: { feeds: 'waste', cards: 1, passes: 3, showsTop: true },
      points: { for: 'removals', each: 5, rows: [25, 50, 75, 100, 150, 250, 500] },
      // Most of the coach's wins are 20 to 70% over par.
      dailies: { first: '2027-01-01', usualMoves: 55, allowances: { gold: 20, silver: 40, bronze: 60 } },
    },
  },
  levels: LEVELS,
  hasPuzzles: true,
  provesPar: true,
});
