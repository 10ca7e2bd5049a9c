import fc from 'fast-check';
import Papa from 'papaparse';
import { beforeAll, expect, test, vi } from 'vitest';
import { historyAsCsv } from '../../../src/stats/csv';
import { figuresOf } from '../../../src/stats/figures';
import { activityOf, distributionOf, inLastDays, timelineOf } from '../../../src/stats/series';
import { newestFirst, overPar, summarise, withVerdict } from '../../../src/play/summary';
import { recordOf } from '../../support/records';

beforeAll(() => vi.stubEnv('TZ', 'America/New_York'));

const played = (when, status, moves, seconds, par, fields) =>
  withVerdict(
    summarise(
      recordOf({
        at: Date.parse(`2026-12-${when}-05:00`),
        status,
        steps: Array(moves).fill('1a'),
        elapsedMs: seconds * 1000,
        ...fields,
      }),
    ),
    par,
  );

const HISTORY = [
  played('01T10:00', 'won', 60, 300, 50, { origin: { kind: 'race', players: 3, place: 1 } }),
  played('01T23:59', 'won', 52, 100, 50, { undos: 2, origin: { kind: 'race', players: 3, place: 2 } }),
  played('02T00:00', 'given-up', 5, 20, 'unwinnable'),
  played('02T09:00', 'won', 70, 500, undefined, { assisted: true, hints: 1 }),
  played('10T09:00', 'given-up', 9, 40, 50),
  played('19T00:00', 'won', 48, 200, 40, { origin: { kind: 'daily', date: '2026-12-19', par: 48 } }),
  played('25T09:00', 'playing', 3, 10, 50),
].sort(newestFirst);

test('the figures of a small history', () => {
  expect(figuresOf(HISTORY)).toEqual({
    played: 7,
    won: 4,
    helpedWins: 1,
    // The unwinnable deal and the game in progress are not losses, and do not end a streak.
    lost: 1,
    winRate: 4 / 5,
    currentStreak: 1,
    bestStreak: 3,
    timePlayedMs: (300 + 100 + 20 + 500 + 40 + 200 + 10) * 1000,
    fewestMoves: 48,
    bestTimeMs: 100_000,
    medianTimeMs: (200_000 + 300_000) / 2,
    // One win has no known par, and the daily keeps its published one.
    meanOverPar: (10 + 2 + 0) / 3,
    winsWithPar: 3,
    cleanWins: 2,
    racesWon: 1,
  });
});

test('with no wins, the figures of wins are missing and not zero', () => {
  const { winRate, fewestMoves, bestTimeMs, medianTimeMs, meanOverPar } = figuresOf(HISTORY.slice(0, 1));
  expect(new Set([winRate, fewestMoves, bestTimeMs, medianTimeMs, meanOverPar])).toEqual(
    new Set([undefined]),
  );
});

test('where points lead, every finished game counts, and the best of Golf is its fewest', () => {
  const scores = (game) =>
    [
      { outcome: 'lost', points: 4 },
      { outcome: 'unwinnable', points: 11 },
      { outcome: 'won', points: -3, assisted: true },
      { outcome: 'playing', points: 1 },
    ].map((fields) => ({ ...HISTORY[0], game, ...fields }));
  expect(figuresOf(scores('golf'))).toMatchObject({ bestPoints: 4, meanPoints: 4 });
  expect(figuresOf(scores('pyramid')).bestPoints).toBe(11);
  expect(rowsOf(scores('golf')).map(({ points }) => points)).toEqual(['4', '11', '-3', '1']);
});

test('a step that set off autoplay counts each move, and undone steps do not count', () => {
  expect(summarise(recordOf({ steps: ['1a', '2h 3h 4h', '5a'], cursor: 2 })).moves).toBe(4);
});

test('periods and days turn at local midnight', () => {
  expect([7, 6, 1].map((days) => inLastDays(HISTORY, days, '2026-12-25').length)).toEqual([2, 1, 1]);
  expect([...activityOf(HISTORY, '2026-12-01')].slice(-2)).toEqual([
    ['2026-12-02', { played: 2, won: 1 }],
    ['2026-12-01', { played: 2, won: 2 }],
  ]);
});

test('the pictures of a small history', () => {
  expect(timelineOf(HISTORY, overPar).points).toMatchObject([
    { value: 10, trend: 10 },
    { value: 2, trend: 6 },
    { value: 0, trend: 4 },
  ]);
  expect(distributionOf(HISTORY).filter(({ wins }) => wins > 0)).toEqual([
    { label: '≤0', wins: 1 },
    { label: '1–2', wins: 1 },
    { label: '9–10', wins: 1 },
  ]);
});

test('the bars hold every win, and the timeline stays short', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(2000), { size: 'xlarge', maxLength: 900 }), (counts) => {
      const games = counts.map((moves) => ({ game: 'freecell', outcome: 'won', moves, par: 100, at: 0 }));
      expect(distributionOf(games).reduce((sum, { wins }) => sum + wins, 0)).toBe(games.length);
      expect(timelineOf(games, overPar).points.length).toBeLessThanOrEqual(200);
    }),
  );
});

const rowsOf = (games) => Papa.parse(historyAsCsv(games), { header: true, skipEmptyLines: true }).data;

test('the CSV has a row for each game', () => {
  expect(rowsOf(HISTORY)).toHaveLength(7);
  expect(rowsOf(HISTORY)[1]).toMatchObject({
    date: '2026-12-19',
    time_utc: '2026-12-19T05:00:00.000Z',
    daily: '2026-12-19',
    outcome: 'won',
    moves: '48',
    over_par: '0',
    seconds: '200',
  });
  expect(rowsOf([played('01T10:00', 'won', 47, 1, 50)])[0].over_par).toBe('-3');
});

test.each(['=1+1', '+1', '-1+1', '@SUM(A1)', ' =1', '\t=1', '=A1\n"x",y'])(
  '%j stays text in the CSV',
  (text) => {
    expect(rowsOf([{ ...HISTORY[0], game: text, id: text }])).toMatchObject([
      { game: `'${text}`, id: `id:${text}` },
    ]);
  },
);
