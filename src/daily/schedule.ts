import { fail, ok, quote, type Result } from '../core/result';
import { addDays, daysBetween, isDate, longDate, type CalendarDate } from '../play/calendar';

export const FIRST_DAILY: CalendarDate = '2026-12-01';

/** A whole number of weeks, so that a repeated puzzle keeps its weekday, and so its grade. */
export const CYCLE_DAYS = 728;

export type Entry = readonly [deal: number, par: number];

/** An entry for each date from the first. */
export type DailyTable = readonly Entry[];

export function entryFor(table: DailyTable, date: CalendarDate): Entry {
  const day = daysBetween(FIRST_DAILY, date);
  const cycles = Math.max(0, Math.ceil((day - table.length + 1) / CYCLE_DAYS));
  const entry = table[day - cycles * CYCLE_DAYS];
  if (!entry) throw new RangeError(`There is no daily puzzle for ${date}.`);
  return entry;
}

/** Tomorrow's puzzle opens too, because a friend who shares it may be a time zone ahead. */
export function parseDailyDate(text: string, today: CalendarDate): Result<CalendarDate> {
  if (!isDate(text)) return fail(`${quote(text)} is not a date. A daily puzzle’s date looks like ${today}.`);
  if (text < FIRST_DAILY)
    return fail(`There is no daily puzzle for ${text}. The first is that of ${longDate(FIRST_DAILY)}.`);
  if (text > addDays(today, 1))
    return fail(`The daily puzzle for ${text} is not out yet. Please come back on ${longDate(text)}.`);
  return ok(text);
}
