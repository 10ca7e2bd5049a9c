import { GAMES, type Game } from '../games/catalogue';
import type { CalendarDate, Whereabouts } from '../play/calendar';
import { hasBegun, moveCount, startDate, type GameRecord } from '../play/record';
import type { RecordStore } from '../play/record-store';
import { medalOf, MEDALS, type Medal, type Score } from './medals';

export interface DailyResult extends Score {
  readonly medal: Medal;
}

/** What has come of one date's daily, over all the attempts at it. */
export interface DayProgress {
  readonly best: DailyResult | undefined;
  readonly begunOnTime: boolean;
  readonly isPlaying: boolean;
  /** Those of each attempt's first move. */
  readonly starts: readonly Whereabouts[];
}

export type Progress = ReadonlyMap<CalendarDate, DayProgress>;

export function resultOf(game: Game, record: GameRecord): DailyResult | undefined {
  if (record.origin.kind !== 'daily' || record.status !== 'won') return undefined;
  const { par, fairMoves } = record.origin;
  const win = { moves: moveCount(record), par, fairMoves, assisted: record.assisted };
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
      starts: [
        ...(day?.starts ?? []),
        { at: record.startedAt, date: startDate(record), zone: record.startedZone },
      ],
    });
  }
  return days;
}

/** That of every game, since any may have been a guest. A record that is given counts as it stands, whether or not storage has it yet. */
export async function readProgress(
  store: Pick<RecordStore, 'ofDaily'>,
  latest?: GameRecord,
): Promise<Map<Game, Progress>> {
  const read = GAMES.map(async (game) => {
    const stored = (await store.ofDaily(game.id)).filter(({ id }) => id !== latest?.id);
    return [game, progressOf(game, latest ? [...stored, latest] : stored)] as const;
  });
  return new Map(await Promise.all(read));
}
