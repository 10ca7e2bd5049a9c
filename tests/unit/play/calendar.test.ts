import { afterEach, expect, test, vi } from 'vitest';
import { addDays, daysOfMonth, localDate, monthStart, startOf, weekday } from '../../../src/play/calendar';

const HOUR = 3_600_000;

afterEach(() => vi.unstubAllEnvs());

test.each([
  ['Pacific/Kiritimati', '2026-12-26'],
  ['Europe/London', '2026-12-25'],
  ['Pacific/Pago_Pago', '2026-12-24'],
])('one moment has its own date in %s', (zone, date) => {
  vi.stubEnv('TZ', zone);
  expect(localDate(Date.parse('2026-12-25T10:30Z'))).toBe(date);
});

test.each([
  ['Europe/London', '2027-03-28', 23],
  ['Europe/London', '2027-10-31', 25],
  ['Australia/Lord_Howe', '2027-10-03', 23.5],
  // Here the clocks change at midnight, so one date has no 00:00.
  ['America/Santiago', '2027-09-05', 23],
])('in %s, %s lasts %d hours', (zone, date, hours) => {
  vi.stubEnv('TZ', zone);
  expect((startOf(addDays(date, 1)) - startOf(date)) / HOUR).toBe(hours);
});

test.each(['Europe/London', 'America/Santiago', 'America/Havana', 'Asia/Kathmandu'])(
  'in %s each date of a year begins exactly where the one before ends',
  (zone) => {
    vi.stubEnv('TZ', zone);
    for (let date = '2027-01-01'; date < '2028'; date = addDays(date, 1))
      expect([localDate(startOf(date) - 1), localDate(startOf(date))]).toEqual([addDays(date, -1), date]);
  },
);

test('months and weekdays', () => {
  expect(monthStart('2027-01-31', 1)).toBe('2027-02-01');
  expect(daysOfMonth('2028-02-10').at(-1)).toBe('2028-02-29');
  expect(['2026-12-21', '2026-12-27'].map(weekday)).toEqual([0, 6]);
});
