import { expect, test } from 'vitest';
import { cabinetOf, datesWon, resultOfMonth, streaksOf } from '../../../src/daily/streak';
import { daysOfMonth } from '../../../src/play/calendar';

const wonOn = (dates, begunOnTime = true) =>
  new Map(dates.map((date) => [date, { best: { medal: 'won' }, begunOnTime, starts: [] }]));

test('a win in any game keeps the one streak, and each game still has its own', () => {
  const games = [wonOn(['2026-12-01', '2026-12-03']), wonOn(['2026-12-02', '2026-12-03'])];
  expect(streaksOf(games, { date: '2026-12-03', at: 0 })).toEqual({ current: 3, best: 3 });
  expect(games.map((game) => streaksOf([game], { date: '2026-12-03', at: 0 }).current)).toEqual([1, 2]);
});

test('beginning one game on time does not lend its date to another that was won late', () => {
  const begun = new Map([['2026-12-01', { best: undefined, begunOnTime: true, starts: [] }]]);
  expect(streaksOf([begun, wonOn(['2026-12-01'], false)], { date: '2026-12-02', at: 0 }).best).toBe(0);
});

test.each([
  [6, undefined, { trophy: 'bronze', more: 1 }],
  [7, 'bronze', { trophy: 'silver', more: 7 }],
  [14, 'silver', { trophy: 'gold', more: 7 }],
  [27, 'gold', { trophy: 'perfect', more: 1 }],
  [28, 'perfect', undefined],
])('%i days of February, won late and some of them twice, earn %s', (days, trophy, next) => {
  const dates = daysOfMonth('2027-02-01').slice(0, days);
  const won = datesWon([wonOn(dates, false), wonOn([...dates.slice(0, 3), '2027-03-01'])]);
  expect(resultOfMonth(won, '2027-02-15')).toMatchObject({ won: days, trophy, next });
});

test('the cabinet has every month since the first daily', () => {
  expect(cabinetOf([wonOn(['2026-12-31'])], '2027-02-01').map(({ month, won }) => [month, won])).toEqual([
    ['2027-02-01', 0],
    ['2027-01-01', 0],
    ['2026-12-01', 1],
  ]);
});
