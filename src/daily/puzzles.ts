import type { Game } from '../games/catalogue';
import type { CalendarDate } from '../play/calendar';
import type { DailyOrigin } from '../play/record';
import { entryFor, type DailyTable, type Entry } from './table';

/** Apart from the days on which it is the guest. */
export const hasDailyOn = ({ dailies }: Game, date: CalendarDate): boolean =>
  dailies !== undefined && date >= dailies.first;

export interface Puzzle {
  readonly deal: number;
  readonly origin: DailyOrigin;
}

/** A game's entry for any date that has one. Each table is a chunk of its own, fetched when it is first needed. */
export async function loadEntries(game: Game): Promise<(date: CalendarDate) => Entry | undefined> {
  const { id, family, dailies } = game;
  if (!dailies) return (await import('./guests')).guestEntry.bind(null, game);
  const table = (await import(`../games/${family.id}/dailies/${id}.json`)) as { default: DailyTable };
  return (date) => entryFor(table.default, dailies.first, date);
}

export async function loadPuzzle(game: Game, date: CalendarDate): Promise<Puzzle> {
  const entry = (await loadEntries(game))(date);
  if (!entry) throw new RangeError(`There is no daily for ${date}.`);
  const [deal, par, fairMoves] = entry;
  return { deal, origin: { kind: 'daily', date, par, ...(fairMoves && { fairMoves }) } };
}
