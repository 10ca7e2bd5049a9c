import { daysBetween, type CalendarDate } from '../play/calendar';

/** A whole number of weeks, so that a repeated deal keeps its weekday, and so its grade. */
export const CYCLE_DAYS = 728;

/** The guests' table is shorter, and so repeats sooner. */
export const GUEST_CYCLE_DAYS = 364;

/** `fairMoves` is what fair play takes, where that sets the medals. */
export type Entry = readonly [deal: number, par: number, fairMoves?: number];

/** An entry for each date from its game's first. */
export type DailyTable = readonly Entry[];

export type GuestEntry = readonly [game: string, ...Entry];

export function entryFor<Row>(
  table: readonly Row[],
  first: CalendarDate,
  date: CalendarDate,
  cycle = CYCLE_DAYS,
): Row | undefined {
  const day = daysBetween(first, date);
  return table[day - cycle * Math.max(0, Math.ceil((day - table.length + 1) / cycle))];
}
