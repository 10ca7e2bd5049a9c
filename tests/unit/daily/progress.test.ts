import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { lossesWithout } from '../../../src/daily/losses';
import { guestOn, lineUpOn, nextDaily } from '../../../src/daily/line-up';
import { medalOf, nextGoal } from '../../../src/daily/medals';
import { byMerit, progressOf, readProgress } from '../../../src/daily/progress';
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

const streaks = (records, day) => streaksOf([progressOf(game, records)], { date: december(day), at: 0 });

test.each([
  ['spidercells', [50, 51, 55, 56, 62, 63, 75, 76]],
  ['spider-2', [43, 51, 62, 63, 75, 76, 100, 101]],
  ['pyramid', [50, 51, 60, 61, 70, 71, 80, 81]],
  ['tripeaks', [50, 51, 52, 53, 55, 56, 60, 61]],
])('the medals of %s at par 50', (id, counts) => {
  const medals = counts.map((moves) => medalOf(gameOf(id), { moves, par: 50, assisted: false }));
  expect(medals.join(' ')).toBe('perfect gold gold silver silver bronze bronze won');
  expect(medalOf(gameOf(id), { moves: 50, par: 50, assisted: true })).toBe('won');
});

test.each([
  [110, 150, [135, 136, 150, 151, 187, 188, 225, 226], 'perfect gold gold silver silver bronze bronze won'],
  [140, 150, [140, 141], 'perfect gold'],
  [250, 150, [150, 151], 'perfect silver'],
])('at par %i, where fair play takes %i moves, that sets the medals', (par, fairMoves, counts, medals) => {
  const earned = counts.map((moves) =>
    medalOf(gameOf('klondike-1'), { moves, par, fairMoves, assisted: false }),
  );
  expect(earned.join(' ')).toBe(medals);
});

test('the next goal is a medal that can be earned', () => {
  const goal = (moves, par) => nextGoal(gameOf('tripeaks'), { moves, par, fairMoves: 48 });
  expect([goal(50, 40), goal(50, 48), goal(43, 40)]).toEqual([
    { medal: 'gold', most: 48 },
    { medal: 'perfect', most: 48 },
    undefined,
  ]);
});

test('a win keeps the medal of the figures that it was begun with', () => {
  const medal = (fields) => {
    const origin = { kind: 'daily', date: '2027-03-05', par: 200, ...fields };
    const record = attempt(1, { game: 'klondike-1', moves: 240, origin });
    return progressOf(gameOf('klondike-1'), [record]).get(origin.date).best.medal;
  };
  expect([medal({}), medal({ fairMoves: 200 })]).toEqual(['gold', 'silver']);
});

test('a player’s own games lead, then the guest, and a newcomer gets the best known', () => {
  const lineUp = (...played) => lineUpOn(december(4), played.map(gameOf));
  expect(JSON.stringify(lineUp('yukon', 'spider-2', 'klondike-3-vegas', 'klondike-3', 'pyramid'))).toBe(
    '{"leading":["spider-2","klondike-3","golf"],"others":["klondike-1","spider-1","spider-4","freecell","spidercells"]}',
  );
  expect(
    lineUp('yukon')
      .leading.map(({ id }) => id)
      .join(),
  ).toBe('klondike-1,spider-1,freecell,spidercells,golf');
});

test('the next daily is the first of those that is not won, and a guest counts for the streak', async () => {
  const read = (records) => readProgress({ ofDaily: async (id) => records.filter((one) => one.game === id) });
  const [own, begun] = [attempt(4), attempt(4, { game: 'freecell', status: 'playing' })];
  const [second, guest] = ['freecell', guestOn(december(4)).id].map((id) => attempt(4, { game: id }));
  const next = async (...records) =>
    nextDaily(december(4), [game, gameOf('freecell')], await read(records))?.id;
  expect([await next(own, begun), await next(own, second), await next(own, second, guest)]).toEqual([
    'freecell',
    'golf',
    undefined,
  ]);
  expect(
    streaksOf([...(await read([attempt(3), guest])).values()], { date: december(4), at: 0 }).current,
  ).toBe(2);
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

test('tomorrow’s puzzle, won today, counts at once', () => {
  const records = [attempt(1), attempt(2, { begun: 1 })];
  expect([streaks(records, 1).current, streaks(records, 2).current]).toEqual([2, 2]);
  expect(streaks(records.slice(1), 1).current).toBe(1);
});

test('flying east does not make yesterday’s puzzle late', () => {
  vi.stubEnv('TZ', 'Pacific/Auckland');
  expect(streaks([attempt(1, { at: Date.parse('2026-12-01T23:59Z') })], 2).current).toBe(1);
  vi.unstubAllEnvs();
});

const LOS_ANGELES = { at: Date.parse('2026-12-20T20:00-08:00'), startedZone: -480 };
const inSydney = (hours) => ({ at: LOS_ANGELES.at + hours * 3_600_000, begun: 22 });

test.each([
  ['19 hours later, with no zones', { at: LOS_ANGELES.at }, inSydney(19)],
  ['32 hours later', LOS_ANGELES, { ...inSydney(32), startedZone: 660 }],
])('a date that was flown over is no miss: %s', (_name, before, after) => {
  const [flown, landed] = [attempt(20, before), attempt(22, after)];
  expect(
    streaksOf([progressOf(game, [flown])], { date: december(22), at: after.at, zone: after.startedZone })
      .current,
  ).toBe(1);
  expect(streaks([flown, landed], 22).current).toBe(2);
  expect(streaks([flown, landed, attempt(21, after)], 22).current).toBe(3);
});

test('a date that was slept through at home is one', () => {
  const records = [attempt(20, LOS_ANGELES), attempt(22, { ...inSydney(29), startedZone: -480 })];
  expect(streaks(records, 22).current).toBe(1);
});

test('a slow clock takes nothing from the best streak', () => {
  expect(streaks([attempt(20), attempt(21)], 2)).toEqual({ current: 0, best: 2 });
});

test('what would go with a daily’s record is known beforehand', async () => {
  const week = [1, 2, 3, 4, 5, 6, 7].map((day) => attempt(day));
  const [spare, onTime, late] = [attempt(7), attempt(8, { status: 'given-up' }), attempt(8, { begun: 9 })];
  const without = (record, records) =>
    lossesWithout({ ofDaily: async () => records }, game, record, { date: december(8), at: 0 });
  expect(await without(week[2], week)).toEqual({
    medal: 'perfect',
    streaks: { current: 4, best: 4 },
    trophy: 'bronze',
  });
  expect(await without(spare, [...week, spare])).toEqual({});
  expect(await without(onTime, [...week, onTime, late])).toEqual({ streaks: { current: 7, best: 7 } });
});

test('other games and free play do not count', () => {
  expect(progressOf(game, [attempt(1, { game: 'spider-1' }), recordOf()]).size).toBe(0);
});
