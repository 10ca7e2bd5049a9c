import { even, stairs, type BuildingGame } from '../declaration';
import { family, LEVELS } from '../family';
import tuned from './tuned.json' with { type: 'json' };

export const YUKON: BuildingGame = {
  piles: {
    deal: [stairs(7), [0, ...even(6, 4)]],
    faceDown: stairs(7, 0),
    build: 'alternating',
    lift: 'any-group',
    empty: 'king',
  },
  foundations: { take: 'cards' },
};

export const yukon = family({
  id: 'yukon',
  listed: { like: 'klondike', place: 1 },
  games: {
    yukon: YUKON,
  },
  levels: LEVELS,
  tuned,
});
