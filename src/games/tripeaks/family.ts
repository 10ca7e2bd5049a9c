import { even, overlapping, stairs } from '../declaration';
import { family, LEVELS } from '../family';

export const triPeaks = family({
  id: 'tripeaks',
  listed: { place: 6 },
  games: {
    tripeaks: {
      piles: {
        ...overlapping([[1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], stairs(9, 0.5), stairs(10, 0)]),
        faceDown: even(18, 1),
      },
      clears: { by: 'neighbours', kingMeetsAce: true },
      stock: { feeds: 'waste', cards: 1, passes: 1 },
      points: { for: 'chains', each: 100, more: 200, peaks: [500, 1000, 5000] },
      // No win takes more than 51 moves, and par is about 42.
      dailies: { first: '2027-01-01', usualMoves: 48, allowances: { gold: 5, silver: 10, bronze: 20 } },
    },
  },
  levels: LEVELS,
  hasPuzzles: true,
  provesPar: true,
});
