import { addDays, daysOfMonth, FIRST_DAILY, monthStart, type CalendarDate } from '../play/calendar';
import type { Medal } from './medals';
import type { Progress } from './progress';

/* What the dailies add up to. Each figure takes the progress of any number of games, and a win in any of them counts. */

function datesWhere(games: readonly Progress[], mustBeOnTime: boolean): Set<CalendarDate> {
  const days = games.flatMap((progress) => [...progress]);
  return new Set(
    days.filter(([, day]) => day.best && (day.begunOnTime || !mustBeOnTime)).map(([date]) => date),
  );
}

export const datesWon = (games: readonly Progress[]): Set<CalendarDate> => datesWhere(games, false);

/** Those with a won puzzle that was begun on time. */
export const datesInStreak = (games: readonly Progress[]): Set<CalendarDate> => datesWhere(games, true);

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Today is not a miss until it is over. */
export function streaksOf(games: readonly Progress[], today: CalendarDate): Streaks {
  const runEndingOn = new Map<CalendarDate, number>();
  let best = 0;
  for (const date of [...datesInStreak(games)].filter((date) => date <= today).sort()) {
    const run = 1 + (runEndingOn.get(addDays(date, -1)) ?? 0);
    runEndingOn.set(date, run);
    best = Math.max(best, run);
  }
  return { current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0, best };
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

/** A puzzle that was played late counts too. */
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

/** Every month that has had a puzzle, newest first. */
export function cabinetOf(games: readonly Progress[], today: CalendarDate): MonthResult[] {
  const [won, months] = [datesWon(games), [] as MonthResult[]];
  for (let month = monthStart(today); month >= monthStart(FIRST_DAILY); month = monthStart(month, -1))
    months.push(resultOfMonth(won, month));
  return months;
}
