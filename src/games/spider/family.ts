import { even } from '../declaration';
import { DAILIES, family, LEVELS, type GameDeclaration } from '../family';

const FOUR_SUITS: GameDeclaration = {
  decks: 2,
  piles: {
    deal: [[...even(4, 6), ...even(6, 5)]],
    faceDown: [...even(4, 5), ...even(6, 4)],
    build: 'any-suit',
    lift: 'run',
    empty: 'any',
  },
  foundations: { take: 'runs' },
  stock: { feeds: 'piles', needsFullPiles: true },
  points: { for: 'runs' },
};

export const spider = family({
  id: 'spider',
  listed: { place: 2 },
  games: {
    'spider-1': {
      ...FOUR_SUITS,
      options: { suits: '1' },
      suits: ['S', 'S', 'S', 'S'],
      dailies: { ...DAILIES, usualMoves: 124 },
    },
    'spider-2': {
      ...FOUR_SUITS,
      options: { suits: '2' },
      suits: ['S', 'H', 'H', 'S'],
      dailies: { ...DAILIES, usualMoves: 167 },
    },
    'spider-4': { ...FOUR_SUITS, options: { suits: '4' }, dailies: { ...DAILIES, usualMoves: 250 } },
  },
  levels: LEVELS,
  shortcut: 2,
});
