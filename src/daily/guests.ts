import { fail, ok, type Result } from '../core/result';
import type { Family, Game } from '../games/catalogue';
import { FIRST_DAILY } from '../games/family';
import type { AddressProblem, Wanted } from '../play/address';
import type { CalendarDate } from '../play/calendar';
import table from './guests.json' with { type: 'json' };
import { entryFor, GUEST_CYCLE_DAYS, type Entry, type GuestEntry } from './table';

/* Each date has one more daily, the guest, in a game that has none of its own. A table fetches this only when it needs it. */

const GUESTS = table as unknown as readonly GuestEntry[];

/** Nothing unless that game is the date's guest. */
export function guestEntry({ id }: Game, date: CalendarDate): Entry | undefined {
  const row = entryFor(GUESTS, FIRST_DAILY, date, GUEST_CYCLE_DAYS);
  if (row?.[0] !== id) return undefined;
  const [, ...entry] = row;
  return entry;
}

export const guestAmong = (games: readonly Game[], date: CalendarDate): Game | undefined =>
  games.find((game) => guestEntry(game, date));

/** For an address that asks for a daily of a family that has none of its own. It need not say which game is the guest. */
export function withGuest(
  family: Family,
  wanted: Wanted,
  date: CalendarDate,
): Result<Wanted, AddressProblem> {
  const game = guestAmong(wanted.game ? [wanted.game] : family.games, date);
  return game ? ok({ ...wanted, game }) : fail({ code: 'not-the-guest', option: 'daily', date });
}
