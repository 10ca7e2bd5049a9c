import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { medalOf } from '../../../src/daily/medals';
import { byMerit, progressOf } from '../../../src/daily/progress';
import { streaksOf } from '../../../src/daily/streak';
import { gameOf } from '../../support/games';
import { recordOf } from '../../support/records';

const game = gameOf('spidercells');
const december = (day) => `2026-12-${String(day).padStart(2, '0')}`;

const attempt = (day, { moves = 50, begun = day, ...fields } = {}) =>
  recordOf({
    origin: { kind: 'daily', date: december(day), par: 50 },
    steps: Array(moves).fill('1a'),
    startedOn: december(begun),
    ...fields,
  });

const streaks = (records, day) => streaksOf([progressOf(game, records)], december(day));

test.each([
  ['spidercells', [50, 51, 55, 56, 62, 63, 75, 76]],
  ['spider-2', [43, 51, 62, 63, 75, 76, 100, 101]],
])('the medals of %s at par 50', (id, counts) => {
  const medals = counts.map((moves) => medalOf(gameOf(id), { moves, par: 50, assisted: false }));
  expect(medals.join(' ')).toBe('perfect gold gold silver silver bronze bronze won');
  expect(medalOf(gameOf(id), { moves: 50, par: 50, assisted: true })).toBe('won');
});

test('playing again never worsens a result', () => {
  const anyAttempt = fc.record({
    moves: fc.integer({ min: 50, max: 90 }),
    assisted: fc.boolean(),
    status: fc.constantFrom('won', 'playing', 'given-up'),
    begun: fc.constantFrom(5, 6),
  });
  fc.assert(
    fc.property(anyAttempt, fc.array(anyAttempt), (first, more) => {
      const before = [attempt(5, { ...first, status: 'won' })];
      const after = [...before, ...more.map((fields) => attempt(5, fields))];
      const [was, is] = [before, after].map((records) => progressOf(game, records).get(december(5)));
      expect(byMerit(is.best, was.best)).toBeLessThanOrEqual(0);
      expect(streaks(after, 5).current).toBeGreaterThanOrEqual(streaks(before, 5).current);
    }),
  );
});

test('three days’ wins make a streak of three, and a miss resets the current one but not the best', () => {
  const three = [attempt(1), attempt(2), attempt(3)];
  expect(streaks(three, 3)).toEqual({ current: 3, best: 3 });
  expect(streaks(three, 4)).toEqual({ current: 3, best: 3 });
  expect(streaks(three, 5)).toEqual({ current: 0, best: 3 });
  expect(streaks([...three, attempt(4, { status: 'given-up' }), attempt(5)], 5)).toEqual({
    current: 1,
    best: 3,
  });
});

test('a puzzle begun late earns its medal but does not mend the streak', () => {
  const records = [attempt(1), attempt(2, { begun: 3 }), attempt(3)];
  expect(progressOf(game, records).get(december(2)).best.medal).toBe('perfect');
  expect(streaks(records, 3)).toEqual({ current: 1, best: 1 });
});

test('tomorrow’s puzzle, won today, counts from tomorrow', () => {
  const records = [attempt(1), attempt(2, { begun: 1 })];
  expect([streaks(records, 1).current, streaks(records, 2).current]).toEqual([1, 2]);
});

test('flying east does not make yesterday’s puzzle late', () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(streaks([attempt(1, { at: Date.parse('2026-12-01T23:59Z') })], 2).current).toBe(1);
  vi.unstubAllEnvs();
});

test('other games and free play do not count', () => {
  expect(progressOf(game, [attempt(1, { game: 'spider-1' }), recordOf()]).size).toBe(0);
});
