import { addDays, localDate, startOf, type CalendarDate } from '../play/calendar';
import type { Summary } from '../play/summary';
import { overFairPar } from './par';

/* What the pictures show. Games come newest first. */

/** The trend is the mean of this many points, up to and including each. */
export const TREND_POINTS = 10;

const MOST_POINTS = 200;
const MOST_BARS = 8;

interface Point {
  /** The time of the last value in it. */
  readonly at: number;
  readonly value: number;
  readonly trend: number;
}

export interface Timeline {
  /** How many values in a row each point averages, so that a long history stays readable. */
  readonly perPoint: number;
  readonly points: readonly Point[];
}

/** Of the things that have a value, which come newest first. */
export function timelineOf<Thing extends { readonly at: number }>(
  things: readonly Thing[],
  valueOf: (thing: Thing) => number | null | undefined,
): Timeline {
  const valued = things
    .filter((thing) => typeof valueOf(thing) === 'number')
    .reverse()
    .sort((a, b) => a.at - b.at);
  const values = valued.map((thing) => valueOf(thing) ?? 0);
  const perPoint = Math.max(1, Math.ceil(values.length / MOST_POINTS));
  const meanUpTo = (end: number, count: number): number => {
    const some = values.slice(Math.max(0, end - count), end);
    return some.reduce((sum, value) => sum + value, 0) / some.length;
  };
  const points: Point[] = [];
  for (let end = values.length; end > 0; end -= perPoint) {
    const at = valued[end - 1]?.at ?? 0;
    points.unshift({ at, value: meanUpTo(end, perPoint), trend: meanUpTo(end, perPoint * TREND_POINTS) });
  }
  return { perPoint, points };
}

export interface Bar {
  /** `≤0`, `1–5` or `31+`, in moves over par. */
  readonly label: string;
  readonly wins: number;
}

/** The bars are as narrow as will hold nine wins in ten. The last is open-ended, for the rest. */
export function distributionOf(games: readonly Summary[]): Bar[] {
  const margins = Float64Array.from(games.map(overFairPar).filter((margin) => margin !== undefined)).sort();
  const typicalMost = margins[Math.ceil(margins.length * 0.9) - 1];
  if (typicalMost === undefined) return [];
  const last = MOST_BARS - 1;
  const width = [1, 2, 5, 10, 20, 50].find((step) => step * (last - 1) >= typicalMost) ?? 100;
  const counts = new Array<number>(MOST_BARS).fill(0);
  for (const margin of margins) {
    const bar = Math.min(last, Math.max(0, Math.ceil(margin / width)));
    counts[bar] = (counts[bar] ?? 0) + 1;
  }
  return counts.map((wins, bar) => {
    const [from, to] = [(bar - 1) * width + 1, bar * width];
    const closed = from === to ? `${to}` : `${from}–${to}`;
    return { label: bar === 0 ? '≤0' : bar === last ? `${from}+` : closed, wins };
  });
}

export interface Activity {
  played: number;
  won: number;
}

/** The games of each local date from `first` on. */
export function activityOf(games: readonly Summary[], first: CalendarDate): Map<CalendarDate, Activity> {
  const days = new Map<CalendarDate, Activity>();
  let day = { played: 0, won: 0 };
  let dayStart = Infinity;
  for (const { at, outcome } of [...games].sort((a, b) => b.at - a.at)) {
    // Working out a date is slow, so it is done once a day and not once a game.
    if (at < dayStart) {
      const date = localDate(at);
      if (date < first) break;
      dayStart = startOf(date);
      days.set(date, (day = { played: 0, won: 0 }));
    }
    day.played++;
    if (outcome === 'won') day.won++;
  }
  return days;
}

/** The games of today and of the days before it that make up so many. */
export function inLastDays(games: readonly Summary[], days: number, today: CalendarDate): Summary[] {
  const start = startOf(addDays(today, 1 - days));
  // Another device may be a time zone ahead, but a game from further on was dated by a wrong clock.
  const end = startOf(addDays(today, 2));
  return games.filter(({ at }) => at >= start && at < end);
}
