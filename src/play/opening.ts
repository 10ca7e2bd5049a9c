import { loadPuzzle } from '../daily/puzzles';
import type { Game } from '../games/catalogue';
import type { GameRecord } from './record';
import { raceOn, type SettingsStore } from '../storage/settings';
import { addressOfAttempt, pageAddress, raceAddress, type Wanted } from '../ui/shell/addresses';
import type { LiveGame, Shelf } from './attempts';

/** The moves that lead to the position to practise from, if the address has them. */
const practiceMoves = (): string[] | undefined =>
  new URLSearchParams(location.hash.slice(1)).get('practice')?.split(' ').filter(Boolean);

async function findGame(
  game: Game,
  { deal, daily, attempt }: Wanted,
  shelf: Shelf,
): Promise<LiveGame | undefined> {
  const named = attempt === undefined ? undefined : await shelf.byId(attempt);
  if (named) return named;
  const practice = practiceMoves();
  if (practice && attempt && deal) return shelf.practise(attempt, deal, practice);
  if (daily === undefined) return deal === undefined ? shelf.current() : shelf.ofDeal(deal);
  const begun = await shelf.ofDaily(daily);
  if (begun) return begun;
  const puzzle = await loadPuzzle(game.id, daily).catch(() => undefined);
  return puzzle && shelf.begin(puzzle.deal, puzzle.origin);
}

/**
 * The game that an address opens, or nothing if its daily table could not be fetched or its practice is not
 * legal. What should happen only once is dropped from the address.
 */
export async function firstGame(game: Game, wanted: Wanted, shelf: Shelf): Promise<LiveGame | undefined> {
  const live = await findGame(game, wanted, shelf);
  if (!live) return undefined;
  const { record, isWon } = live.session;
  const first = wanted.play && isWon ? shelf.retry(record) : live;
  // Practice has no record until its first move, so its address stays whole.
  if (!practiceMoves() && (wanted.attempt !== undefined || wanted.play))
    history.replaceState(null, '', addressOfAttempt(game, first.session.record));
  return first;
}

/** A race that is still on, and a challenge that is not yet won, are played beside their standings. */
export function contestAddress(record: GameRecord, { values }: SettingsStore): string | undefined {
  const { game, deal, origin, status } = record;
  if (origin.kind === 'challenge' && status !== 'won') return pageAddress('race/', { game, deal });
  const race = origin.kind === 'race' && raceOn(values, record, Date.now());
  return race ? raceAddress(race.code) : undefined;
}
