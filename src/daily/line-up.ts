import { BEST_KNOWN, GAMES, type Game } from '../games/catalogue';
import { plainOf } from '../games/family';
import { LISTED } from '../games/listing';
import type { CalendarDate } from '../play/calendar';
import { guestAmong } from './guests';
import type { Progress } from './progress';
import { hasDailyOn } from './puzzles';

/** A date's dailies, as they are offered to one player. */
export interface LineUp {
  /** The player's own games, and then the guest. */
  readonly leading: readonly Game[];
  readonly others: readonly Game[];
}

export const guestOn = (date: CalendarDate): Game | undefined => guestAmong(GAMES, date);

/** From the games `played`, latest first. Whoever has played none that has dailies gets the best known. */
export function lineUpOn(date: CalendarDate, played: readonly Game[]): LineUp {
  const isOn = (game: Game): boolean => hasDailyOn(game, date);
  const known = [...new Set(played.map(plainOf))].filter(isOn);
  const own = known.length > 0 ? known : BEST_KNOWN.flatMap(({ games }) => games.slice(0, 1)).filter(isOn);
  return {
    leading: own.concat(guestOn(date) ?? []),
    others: LISTED.flatMap(({ games }) => games).filter((game) => isOn(game) && !own.includes(game)),
  };
}

/** The first that leads the date's line-up and is not yet won. */
export const nextDaily = (
  date: CalendarDate,
  played: readonly Game[],
  progress: ReadonlyMap<Game, Progress>,
): Game | undefined => lineUpOn(date, played).leading.find((game) => !progress.get(game)?.get(date)?.best);
