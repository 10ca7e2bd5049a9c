import type { DealId } from '../core/deal';
import type { Game } from '../games/catalogue';
import { FIRST_DAILY } from '../games/family';
import { addDays, type CalendarDate } from '../play/calendar';
import { loadEntries } from './puzzles';

/** The latest date, up to `last`, whose daily is this deal. */
export async function dateOfDeal(
  game: Game,
  deal: DealId,
  last: CalendarDate,
): Promise<CalendarDate | undefined> {
  const entryOn = await loadEntries(game);
  for (let date = last; date >= FIRST_DAILY; date = addDays(date, -1))
    if (entryOn(date)?.[0] === deal) return date;
  return undefined;
}
