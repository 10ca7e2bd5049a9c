import { FIRST_DAILY } from '../games/family';
import { addDays, daysOfMonth, monthStart, type CalendarDate, type Whereabouts } from '../play/calendar';
import type { Medal } from './medals';
import type { DayProgress, Progress } from './progress';

/* What the dailies add up to. Each figure takes the progress of any number of games, and a win in any of them counts. */

const HOUR_MS = 3_600_000;

/** The shortest that a day is for somebody who stays at home, as the clocks go forward. */
const SHORTEST_DAY_MS = 23 * HOUR_MS;

/** Only a journey across the date line puts a clock so far forward. */
const DATE_LINE_MINUTES = 12 * 60;

const skipsDate = (before: Whereabouts, after: Whereabouts): boolean =>
  after.at > before.at &&
  (after.at - before.at < SHORTEST_DAY_MS || (after.zone ?? NaN) - (before.zone ?? NaN) >= DATE_LINE_MINUTES);

/** The dates that the player never lived through, as on a flight from America to Australia. */
function datesSkipped(games: readonly Progress[], now?: Whereabouts): Set<CalendarDate> {
  const seen = new Map<CalendarDate, Whereabouts[]>();
  const starts = games.flatMap((progress) => [...progress.values()].flatMap((day) => day.starts));
  for (const start of starts.concat(now ?? []))
    seen.set(start.date, [...(seen.get(start.date) ?? []), start]);
  const skipped = [...seen].filter(
    ([date, befores]) =>
      !seen.has(addDays(date, 1)) &&
      seen.get(addDays(date, 2))?.some((after) => befores.some((before) => skipsDate(before, after))),
  );
  return new Set(skipped.map(([date]) => addDays(date, 1)));
}

const daysWon = (games: readonly Progress[]): [CalendarDate, DayProgress][] =>
  games.flatMap((progress) => [...progress]).filter(([, day]) => day.best);

export const datesWon = (games: readonly Progress[]): Set<CalendarDate> =>
  new Set(daysWon(games).map(([date]) => date));

/** Those with a won daily that was begun on time, or that could not have been. */
export function datesInStreak(games: readonly Progress[]): Set<CalendarDate> {
  const skipped = datesSkipped(games);
  const onTime = daysWon(games).filter(([date, day]) => day.begunOnTime || skipped.has(date));
  return new Set(onTime.map(([date]) => date));
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Today is not a miss until it is over, and tomorrow's daily counts as soon as it is won. */
export function streaksOf(games: readonly Progress[], now: Whereabouts): Streaks {
  const [won, skipped] = [datesInStreak(games), datesSkipped(games, now)];
  const runs: { first: CalendarDate; last: CalendarDate; days: number }[] = [];
  for (const date of [...new Set([...won, ...skipped])].sort()) {
    const [run, days] = [runs.at(-1), Number(won.has(date))];
    if (run?.last === addDays(date, -1)) Object.assign(run, { last: date, days: run.days + days });
    else runs.push({ first: date, last: date, days });
  }
  const live = runs.filter(
    ({ first, last }) => last >= addDays(now.date, -1) && first <= addDays(now.date, 1),
  );
  const longest = (some: typeof runs): number => Math.max(0, ...some.map(({ days }) => days));
  return { current: longest(live), best: longest(runs) };
}

export type Trophy = Exclude<Medal, 'won'>;

/** The days won that each trophy takes. The last takes every day of its month. */
export const TROPHY_DAYS: Readonly<Record<Trophy, number>> = { bronze: 7, silver: 14, gold: 21, perfect: 31 };

export interface MonthResult {
  /** Its first day. */
  readonly month: CalendarDate;
  readonly won: number;
  readonly days: number;
  readonly trophy: Trophy | undefined;
  readonly next: { readonly trophy: Trophy; readonly more: number } | undefined;
  /** Whether the trophy would be lost with one win fewer. */
  readonly isJustEarned: boolean;
}

/** A daily that was played late counts too. */
export function resultOfMonth(wonDates: ReadonlySet<CalendarDate>, date: CalendarDate): MonthResult {
  const dates = daysOfMonth(date);
  const won = dates.filter((day) => wonDates.has(day)).length;
  const steps = (Object.keys(TROPHY_DAYS) as Trophy[]).map((trophy) => ({
    trophy,
    more: Math.min(dates.length, TROPHY_DAYS[trophy]) - won,
  }));
  const earned = steps.findLast(({ more }) => more <= 0);
  const next = steps.find(({ more }) => more > 0);
  return {
    month: monthStart(date),
    won,
    days: dates.length,
    trophy: earned?.trophy,
    next,
    isJustEarned: earned?.more === 0,
  };
}

/** Every month that has had a daily, newest first. */
export function cabinetOf(games: readonly Progress[], today: CalendarDate): MonthResult[] {
  const [won, months] = [datesWon(games), [] as MonthResult[]];
  for (let month = monthStart(today); month >= monthStart(FIRST_DAILY); month = monthStart(month, -1))
    months.push(resultOfMonth(won, month));
  return months;
}
