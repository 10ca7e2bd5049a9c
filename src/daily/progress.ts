import type { Game } from '../games/catalogue';
import { addDays, type CalendarDate } from '../play/calendar';
import { hasBegun, moveCount, startDate, type GameRecord } from '../play/record';
import { medalOf, MEDALS, type Medal, type Score } from './medals';

export interface DailyResult extends Score {
  readonly medal: Medal;
}

/** What has come of one date's puzzle, over all the attempts at it. */
export interface DayProgress {
  readonly best: DailyResult | undefined;
  readonly begunOnTime: boolean;
  readonly isPlaying: boolean;
}

export type Progress = ReadonlyMap<CalendarDate, DayProgress>;

export function resultOf(game: Game, record: GameRecord): DailyResult | undefined {
  if (record.origin.kind !== 'daily' || record.status !== 'won') return undefined;
  const win = { moves: moveCount(record), par: record.origin.par, assisted: record.assisted };
  return { ...win, medal: medalOf(game, win) };
}

export const byMerit = (a: DailyResult, b: DailyResult): number =>
  MEDALS.indexOf(a.medal) - MEDALS.indexOf(b.medal) ||
  Number(a.assisted) - Number(b.assisted) ||
  a.moves - b.moves;

export function progressOf(game: Game, records: readonly GameRecord[]): Progress {
  const days = new Map<CalendarDate, DayProgress>();
  for (const record of records) {
    if (record.game !== game.id || record.origin.kind !== 'daily' || !hasBegun(record)) continue;
    const { date } = record.origin;
    const day = days.get(date);
    days.set(date, {
      best: [day?.best, resultOf(game, record)].filter((result) => result !== undefined).sort(byMerit)[0],
      begunOnTime: day?.begunOnTime === true || startDate(record) <= date,
      isPlaying: day?.isPlaying === true || record.status === 'playing',
    });
  }
  return days;
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Runs of dates whose puzzles are won and were begun on time. Today is not a miss until it is over. */
export function streaksOf(progress: Progress, today: CalendarDate): Streaks {
  const runEndingOn = new Map<CalendarDate, number>();
  let best = 0;
  for (const date of [...progress.keys()].sort()) {
    const day = progress.get(date);
    if (date > today || !day?.best || !day.begunOnTime) continue;
    const run = 1 + (runEndingOn.get(addDays(date, -1)) ?? 0);
    runEndingOn.set(date, run);
    best = Math.max(best, run);
  }
  return { current: runEndingOn.get(today) ?? runEndingOn.get(addDays(today, -1)) ?? 0, best };
}
