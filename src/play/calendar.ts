/** A calendar date with no time and no zone, as `2026-12-25`. Dates sort as text. */
export type CalendarDate = string;

export const DAY_MS = 86_400_000;

const utcDate = (ms: number): CalendarDate => new Date(ms).toISOString().slice(0, 10);

/** `Date.parse` alone would take 30 February as a day in March. */
export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && utcDate(Date.parse(text)) === text;

/** The minutes by which this device's time is ahead of UTC at a moment. */
export const zoneAt = (ms: number): number => 0 - new Date(ms).getTimezoneOffset();

/** The date that a moment falls on where this device is. */
export const localDate = (ms: number): CalendarDate => utcDate(ms + zoneAt(ms) * 60_000);

/** When and where the player was, as far as a streak needs to know. */
export interface Whereabouts {
  readonly at: number;
  readonly date: CalendarDate;
  /** Minutes ahead of UTC. */
  readonly zone?: number | undefined;
}

export const whereaboutsAt = (at: number): Whereabouts => ({ at, date: localDate(at), zone: zoneAt(at) });

export const addDays = (date: CalendarDate, days: number): CalendarDate =>
  utcDate(Date.parse(date) + days * DAY_MS);

export const daysBetween = (from: CalendarDate, to: CalendarDate): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** From 0 for Monday to 6 for Sunday. */
export const weekday = (date: CalendarDate): number => (new Date(date).getUTCDay() + 6) % 7;

/** When a date begins on this device. Where the clocks change, that is not 24 hours after the one before. */
export const startOf = (date: CalendarDate): number => Date.parse(`${date}T00:00`);

/** The first day of the month that is so many months from a date's. */
export function monthStart(date: CalendarDate, months = 0): CalendarDate {
  const day = new Date(date);
  return utcDate(day.setUTCMonth(day.getUTCMonth() + months, 1));
}

export function daysOfMonth(date: CalendarDate): CalendarDate[] {
  const first = monthStart(date);
  return Array.from({ length: daysBetween(first, monthStart(date, 1)) }, (_, day) => addDays(first, day));
}

export const dayOfMonth = (date: CalendarDate): number => Number(date.slice(8));
