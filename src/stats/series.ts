import { addDays, localDate, startOf, type CalendarDate } from '../play/calendar';
import { overPar, type Summary } from '../play/summary';

/* What the pictures show. Games come newest first. */

/** The trend is the mean of this many points, up to and including each. */
export const TREND_POINTS = 10;

const MOST_POINTS = 200;
const MOST_BARS = 8;

interface Point {
  /** When the last of its wins ended. */
  readonly at: number;
  readonly overPar: number;
  readonly trend: number;
}

export interface Timeline {
  /** How many wins in a row each point averages, so that a long history stays readable. */
  readonly winsPerPoint: number;
  readonly points: readonly Point[];
}

const marginsOf = (games: readonly Summary[]): number[] =>
  games.map(overPar).filter((margin) => margin !== undefined);

export function timelineOf(games: readonly Summary[]): Timeline {
  const wins = games.filter((game) => overPar(game) !== undefined).reverse();
  const margins = marginsOf(wins);
  const winsPerPoint = Math.max(1, Math.ceil(wins.length / MOST_POINTS));
  const meanUpTo = (end: number, count: number): number => {
    const some = margins.slice(Math.max(0, end - count), end);
    return some.reduce((sum, margin) => sum + margin, 0) / some.length;
  };
  const points: Point[] = [];
  for (let end = wins.length; end > 0; end -= winsPerPoint) {
    const at = wins[end - 1]?.at ?? 0;
    points.unshift({
      at,
      overPar: meanUpTo(end, winsPerPoint),
      trend: meanUpTo(end, winsPerPoint * TREND_POINTS),
    });
  }
  return { winsPerPoint, points };
}

export interface Bar {
  /** `≤0`, `1–5` or `31+`, in moves over par. */
  readonly label: string;
  readonly wins: number;
}

/** The bars are as narrow as will hold nine wins in ten. The last is open-ended, for the rest. */
export function distributionOf(games: readonly Summary[]): Bar[] {
  const margins = Float64Array.from(marginsOf(games)).sort();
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
  for (const { at, outcome } of games) {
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
  return games.filter(({ at }) => at >= start);
}
