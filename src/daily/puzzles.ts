import type { CalendarDate } from '../play/calendar';
import type { Origin } from '../play/record';
import { entryFor, type DailyTable } from './schedule';

export interface Puzzle {
  readonly deal: number;
  readonly origin: Extract<Origin, { kind: 'daily' }>;
}

/** Each game's table is a chunk of its own, fetched when it is first needed. */
export async function loadPuzzle(game: string, date: CalendarDate): Promise<Puzzle> {
  const table = (await import(`./tables/${game}.json`)) as { default: DailyTable };
  const [deal, par] = entryFor(table.default, date);
  return { deal, origin: { kind: 'daily', date, par } };
}
