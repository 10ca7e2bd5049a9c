import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { recordSchema, type GameRecord } from '../play/record';
import { dealKey } from '../play/settings';
import type { Backup } from './backup/format';
import type { BackupProblem } from './backup/read';
import type { StoredChallenge } from './challenge-store';
import type { Database } from './database';
import { currentEntry } from './game-store';
import { currentSchema } from './merge/choice';
import { parseItems } from './items';
import { packRecord, storedSchema } from './move-list';
import { allParsed, isKnownGame, isUnknownGame, parsed } from './parsed';

/* One game in progress, as a link carries it to another device. */

const MOST_RIVALS = 11;

/** The current games that are unfinished, the latest first. */
export async function gamesInPlay(database: Database): Promise<GameRecord[]> {
  const values = await database.read(async (connection) => {
    const entries = allParsed(currentSchema, await connection.getAll('current'));
    return Promise.all(entries.map(({ id }) => connection.get('games', id)));
  });
  return allParsed(storedSchema, values)
    .filter(isKnownGame)
    .filter(({ status, origin }) => status === 'playing' && origin.kind !== 'race')
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

/** A challenge goes with the results that it is played against, but not with those signed with the player's `ownTags`. */
export function carriedGame(
  record: GameRecord,
  results: StoredChallenge['claims'],
  ownTags: readonly string[],
): string {
  const { game, deal, origin } = record;
  const known = origin.kind === 'challenge' ? results : [];
  const claims = known
    .filter(({ tag }) => !ownTags.includes(tag))
    .sort((a, b) => a.line.length - b.line.length)
    .slice(0, MOST_RIVALS);
  return JSON.stringify({
    games: [packRecord(v.parse(recordSchema, record))],
    ...(claims.length > 0 && { challenges: [{ game, deal, claims }] }),
  });
}

const carriedSchema = v.tuple([
  v.object({ games: v.tuple([v.unknown()]), challenges: v.optional(v.array(v.unknown()), []) }),
]);

/** Whatever else the link holds is passed over, so that it can neither delete a game nor change a setting. */
export function parseCarriedGame(items: unknown): Result<Backup, BackupProblem> {
  const backup = parseItems(parsed(carriedSchema, items));
  if (!backup.ok) return backup;
  const { games, challenges } = backup.value;
  // Such a link is for playing on, which cannot be done here.
  const text = games.find(isUnknownGame)?.game;
  if (text)
    return fail({ code: 'bad-entry', list: 'games', entry: 1, cause: { code: 'unknown-game', text } });
  return ok({
    ...backup.value,
    challenges: challenges.filter((one) => games.some((game) => dealKey(game) === dealKey(one))),
    current: games.map((game) => currentEntry(game, game.updatedAt)),
  });
}
