import { daysBetween, FIRST_DAILY, type CalendarDate } from '../play/calendar';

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
