import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { summarise } from '../../../src/play/summary';
import { featsOf } from '../../../src/stats/feats';
import { figuresOf } from '../../../src/stats/figures';
import { rowsByGame, rowsByLevel } from '../../../src/stats/levels';
import { gameOf, lineOf, winOf } from '../../support/games';
import { recordOf } from '../../support/records';

const played = (at, fields) => ({ ...summarise(recordOf({ at, undos: 1 })), moves: 60, ...fields });
const codesOf = (win, ...history) =>
  featsOf(
    win,
    [win, ...history].sort((a, b) => b.at - a.at),
  ).map(({ code }) => code);

test.each(['spider-2', 'klondike-3'])('a win at %s has the points that its table showed', (game) => {
  const { rules } = gameOf(game);
  const points = rules.points(lineOf(rules, dealPosition(rules, 1), winOf(game, 1)));
  expect(summarise(recordOf({ game })).points).toBe(points);
  expect(summarise(recordOf({ game, steps: ['s'], status: 'given-up' })).points).toBeUndefined();
});

test('where points lead, their record comes before that of the moves', () => {
  const [win, earlier] = [played(2, { moves: 40, points: 900 }), played(1, { points: 500 })];
  const codesIn = (game) => codesOf({ ...win, game }, { ...earlier, game });
  expect(['tripeaks', 'spider-1'].map(codesIn)).toEqual([['most-points', 'fewest-moves'], ['fewest-moves']]);
});

test('each game and level has a row of its own', () => {
  const games = [
    played(1, { level: 2, moves: 70 }),
    played(2, { level: 0 }),
    played(3),
    played(4, { game: 'freecell', level: 0, moves: 90 }),
  ];
  const cells = ({ game, level, figures }) => [game.id, level, figures.played, figures.fewestMoves];
  expect(rowsByGame(games).map(cells)).toEqual([
    ['spidercells', 'all', 3, 60],
    ['freecell', 'all', 1, 90],
  ]);
  expect(rowsByLevel(gameOf('spidercells'), games).map(cells)).toEqual([
    ['spidercells', 'easy', 1, 60],
    ['spidercells', 'hard', 1, 70],
    ['spidercells', 'unknown', 1, 60],
  ]);
});

test('nobody is measured against a par that has seen hidden cards', () => {
  const games = [played(1, { par: 50 }), played(2, { game: 'klondike-1', par: 20 })];
  expect(figuresOf(games)).toMatchObject({ meanOverPar: 10, winsWithPar: 1 });
});

test('a personal best has to beat the same game’s other wins, without help', () => {
  expect(codesOf(played(2), played(1, { game: 'freecell' }))).toEqual(['first-win']);
  expect(codesOf(played(2), played(1))).toEqual([]);
  expect(codesOf(played(2, { moves: 59, elapsedMs: 59_000 }), played(1))).toEqual([
    'fewest-moves',
    'best-time',
  ]);
  expect(codesOf(played(2, { moves: 59, elapsedMs: 59_000, assisted: true }), played(1))).toEqual([]);
  expect(codesOf(played(2, { points: 700, undos: 0 }), played(1, { points: 650 }))).toEqual([
    'most-points',
    'clean',
  ]);
});

test('a layout earns no praise, since its page shows the way to win', () => {
  expect(codesOf(played(2, { undos: 0 }), played(1))).toEqual(['clean']);
  expect(codesOf(played(2, { undos: 0, deal: '0-2S' }), played(1))).toEqual([]);
});

test('wins in a row are praised from three, and as a record only when they are one', () => {
  const wins = (...times) => times.map((at) => played(at));
  expect(codesOf(played(9), ...wins(7, 8))).toEqual(['longest-run']);
  expect(codesOf(played(9), ...wins(1, 2, 3, 7, 8), played(5, { outcome: 'lost' }))).toEqual(['run']);
});

test('a win with help is no best, blocks none, and is in no run that is praised', () => {
  const helped = (at) => played(at, { moves: 40, elapsedMs: 1000, points: 900, assisted: true });
  expect(figuresOf([helped(2), played(1, { points: 500 })])).toMatchObject({
    won: 2,
    fewestMoves: 60,
    bestTimeMs: 60_000,
    bestPoints: 500,
  });
  expect(codesOf(played(3, { moves: 59 }), helped(2), played(1))).toEqual(['fewest-moves']);
  expect([codesOf(helped(3), played(2), played(1)), codesOf(helped(1))]).toEqual([[], []]);
});
