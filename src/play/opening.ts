import { fail, ok, type Result } from '../core/result';
import type { Family, Game } from '../games/catalogue';
import { plainOf } from '../games/family';
import type { Wanted } from './address';
import type { Attempts, OpenAttempt } from './attempts';
import type { CalendarDate } from './calendar';
import { isRacing, type Attempt, type GameRecord } from './record';
import { raceOn, type Settings } from './settings';

/* Which attempt an address opens. */

/** The game that was last played in a family, else its first. */
export function usualGame({ id, games }: Family, settings: Settings): Game {
  const usual = games.find((game) => game.id === settings.get('lastPlayed')[id]) ?? games[0];
  if (!usual) throw new Error(`The family ${id} has no games.`);
  return usual;
}

/** The game that the address names, else its family's usual one. It is now the last played. */
export function chooseGame(family: Family, wanted: Wanted, settings: Settings): Game {
  const [usual, lastPlayed] = [usualGame(family, settings), settings.get('lastPlayed')];
  const game = wanted.game ?? (wanted.daily && !usual.dailies ? plainOf(usual) : usual);
  // A default that was stored would count as a choice, and outrank that of another device.
  if (game !== usual) void settings.set('lastPlayed', { ...lastPlayed, [family.id]: game.id });
  return game;
}

export type OpeningProblem =
  | { readonly code: 'daily-not-fetched'; readonly option: 'daily' }
  | { readonly code: 'bad-practice' | 'raced-elsewhere'; readonly option: 'attempt' };

type LoadDaily = (date: CalendarDate) => Promise<Pick<Attempt, 'deal' | 'origin'>>;

async function findAttempt(
  { deal, daily, attempt, practice, grade }: Wanted,
  attempts: Attempts,
  loadDaily: LoadDaily,
): Promise<Result<OpenAttempt, OpeningProblem>> {
  if (grade !== undefined) return ok(attempts.begin());
  const named = attempt === undefined ? undefined : await attempts.byId(attempt);
  if (named) return ok(named);
  if (practice && attempt && deal) {
    const begun = attempts.practise(attempt, deal, practice);
    return begun ? ok(begun) : fail({ code: 'bad-practice', option: 'attempt' });
  }
  if (daily === undefined) return ok(await (deal === undefined ? attempts.current() : attempts.ofDeal(deal)));
  const begun = await attempts.ofDaily(daily);
  if (begun) return ok(begun);
  const puzzle = await loadDaily(daily).catch(() => undefined);
  return puzzle
    ? ok(attempts.begin(puzzle.deal, puzzle.origin))
    : fail({ code: 'daily-not-fetched', option: 'daily' });
}

export async function openAddress(
  wanted: Wanted,
  attempts: Attempts,
  loadDaily: LoadDaily,
): Promise<Result<OpenAttempt, OpeningProblem>> {
  const found = await findAttempt(wanted, attempts, loadDaily);
  return found.ok && wanted.play && found.value.session.isWon
    ? ok(attempts.retry(found.value.session.record))
    : found;
}

/** Whether the address asked for something that should happen only once. Practice has no record yet to name. */
export const isUsedUp = ({ play, practice, grade }: Wanted): boolean =>
  (!practice && play) || grade !== undefined;

/** A race that is still on, and a challenge that is not yet won, are played beside their standings. Only one device has a race's seat. */
export function contestOf(
  record: GameRecord,
  settings: Settings,
  now: number,
):
  | { readonly kind: 'challenge' | 'race-elsewhere' }
  | { readonly kind: 'race'; readonly code: string }
  | undefined {
  if (record.origin.kind === 'challenge' && record.status !== 'won') return { kind: 'challenge' };
  const race = record.origin.kind === 'race' && raceOn(settings, record, now);
  if (race) return { kind: 'race', code: race.code };
  return isRacing(record, now) ? { kind: 'race-elsewhere' } : undefined;
}
