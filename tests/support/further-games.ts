import { even, stairs, WHOLE_DECK, type BuildingGame } from '../../src/games/declaration';
import { family } from '../../src/games/family';

/* Games that the app does not offer. They show that the parts hold more than the games that it does. */

const HOME = { foundations: { take: 'cards' } } as const;
const RUNS = { foundations: { take: 'runs' } } as const;
const IN_SUIT = { build: 'in-suit', lift: 'run-by-room', empty: 'king' } as const;
const AS_SPIDER = { build: 'any-suit', lift: 'run', empty: 'any' } as const;
const ANY_GROUP = { build: 'in-suit', lift: 'any-group', empty: 'king' } as const;

const yukon = { deal: [stairs(7), [0, ...even(6, 4)]], faceDown: stairs(7, 0), ...ANY_GROUP };
const scorpion: BuildingGame = {
  ...RUNS,
  piles: { deal: [even(7, 7)], faceDown: even(4, 3), ...ANY_GROUP },
  stock: { feeds: 'piles', needsFullPiles: false },
};
const spiderette: BuildingGame = {
  ...RUNS,
  piles: { deal: [stairs(7)], faceDown: stairs(7, 0), ...AS_SPIDER },
  stock: { feeds: 'piles', needsFullPiles: true },
};

export const FURTHER_GAMES = family({
  id: 'further',
  games: {
    yukon: { ...HOME, piles: { ...yukon, build: 'alternating' } },
    russian: { ...HOME, piles: yukon },
    scorpion,
    wasp: { ...scorpion, piles: { ...scorpion.piles, empty: 'any' } },
    'spiderette-1': { ...spiderette, suits: ['S', 'S', 'S', 'S'] },
    'spiderette-2': { ...spiderette, suits: ['S', 'H', 'H', 'S'] },
    'spiderette-4': spiderette,
    'simple-simon': { ...RUNS, piles: { deal: [[8, 8, ...stairs(8).reverse()]], ...AS_SPIDER } },
    bakers: { ...HOME, cells: 4, piles: { deal: [WHOLE_DECK], ...IN_SUIT, empty: 'any' } },
    'eight-off': { ...HOME, cells: 8, piles: { deal: [even(8, 6)], ...IN_SUIT } },
    seahaven: { ...HOME, cells: 4, piles: { deal: [even(10, 5)], ...IN_SUIT } },
    'forty-thieves': {
      ...HOME,
      decks: 2,
      piles: { deal: [even(10, 4)], ...IN_SUIT, empty: 'any' },
      stock: { feeds: 'waste', cards: 1, passes: 1 },
    },
  },
}).games;
