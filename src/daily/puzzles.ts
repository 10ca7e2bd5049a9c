import type { DealId } from '../core/deal';
import type { Game } from '../games/catalogue';
import { addDays, daysBetween, type CalendarDate } from '../play/calendar';
import type { Origin } from '../play/record';

/** A whole number of weeks, so that a repeated puzzle keeps its weekday, and so its grade. */
export const CYCLE_DAYS = 728;

export type Entry = readonly [deal: number, par: number];

/** An entry for each date from its game's first. */
export type DailyTable = readonly Entry[];

export function entryFor(table: DailyTable, first: CalendarDate, date: CalendarDate): Entry {
  const day = daysBetween(first, date);
  const cycles = Math.max(0, Math.ceil((day - table.length + 1) / CYCLE_DAYS));
  const entry = table[day - cycles * CYCLE_DAYS];
  if (!entry) throw new RangeError(`There is no daily puzzle for ${date}.`);
  return entry;
}

export const hasDailyOn = ({ dailies }: Game, date: CalendarDate): boolean =>
  dailies !== undefined && date >= dailies.first;

export interface Puzzle {
  readonly deal: number;
  readonly origin: Extract<Origin, { kind: 'daily' }>;
}

/** Each game's table is a chunk of its own, fetched when it is first needed. */
const loadTable = async ({ id, family }: Game): Promise<DailyTable> =>
  ((await import(`../games/${family.id}/dailies/${id}.json`)) as { default: DailyTable }).default;

export async function loadPuzzle(game: Game, date: CalendarDate): Promise<Puzzle> {
  if (!game.dailies) throw new RangeError(`${game.id} has no daily puzzles.`);
  const [deal, par] = entryFor(await loadTable(game), game.dailies.first, date);
  return { deal, origin: { kind: 'daily', date, par } };
}

/** The latest date, up to `last`, whose puzzle is this deal. */
export async function dateOfDeal(
  game: Game,
  deal: DealId,
  last: CalendarDate,
): Promise<CalendarDate | undefined> {
  if (!game.dailies) return undefined;
  const [table, { first }] = [await loadTable(game), game.dailies];
  for (let date = last; date >= first; date = addDays(date, -1))
    if (entryFor(table, first, date)[0] === deal) return date;
  return undefined;
}
