import { expect, test } from 'vitest';
import { summarise } from '../../../src/play/summary';
import { bankOf } from '../../../src/stats/bank';
import { WINS } from '../../support/games';
import { recordOf } from '../../support/records';

/** The second move sends an ace home. */
const played = (changes = {}) =>
  summarise({
    ...recordOf({ game: 'klondike-3-vegas', deal: 76, steps: ['s', '5h'], status: 'given-up' }),
    startedAt: 100,
    ...changes,
  });

test('a game that leads with points has them whether or not it is won, as far as its moves are on the table', () => {
  expect(
    [played(), played({ status: 'playing', cursor: 1 }), played({ game: 'klondike-3' })].map(
      ({ points }) => points,
    ),
  ).toEqual([-47, -52, undefined]);
});

test('the bank is the sum of the free games for play money that were begun after its start', () => {
  const { game, deal, moves } = WINS.find((win) => win.game.endsWith('vegas'));
  const won = summarise({
    ...recordOf({ game, deal, steps: moves.split(' '), status: 'won' }),
    startedAt: 300,
  });
  const others = [
    played({ origin: { kind: 'challenge' } }),
    played({ game: 'golf', steps: ['s'], cursor: 1 }),
  ];
  const games = [won, played(), played({ status: 'playing', startedAt: 200 }), ...others];
  expect([0, 100, 200, 300].map((since) => bankOf(games, since))).toEqual([114, 161, 208, 0]);
});

test('a game with two lines is charged once', () => {
  expect(bankOf([played({ id: 'a~b' }), played({ id: 'a', cursor: 1 })], 0)).toBe(-47);
});
