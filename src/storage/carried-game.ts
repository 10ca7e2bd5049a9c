import * as v from 'valibot';
import { ok, type Result } from '../core/result';
import { recordSchema, type GameRecord } from '../play/record';
import type { Backup } from './backup/format';
import type { BackupProblem } from './backup/read';
import type { Database } from './database';
import { currentEntry, currentSchema } from './game-store';
import { parseItems } from './items';
import { packRecord } from './move-list';
import { parsed } from './parsed';
import { storedSchema } from './write';

/* One game in progress, as a link carries it to another device. */

/** The current games that are unfinished, the latest first. */
export async function gamesInPlay(database: Database): Promise<GameRecord[]> {
  const values = await database.read(async (connection) => {
    const entries = (await connection.getAll('current')).flatMap(
      (value) => parsed(currentSchema, value) ?? [],
    );
    return Promise.all(entries.map(({ id }) => connection.get('games', id)));
  });
  return (values ?? [])
    .flatMap((value) => parsed(storedSchema, value) ?? [])
    .filter(({ status, origin }) => status === 'playing' && origin.kind !== 'race')
    .sort((a, b) => b.updatedAt - a.updatedAt);
}

export const carriedGame = (record: GameRecord): string =>
  JSON.stringify({ games: [packRecord(v.parse(recordSchema, record))] });

const carriedSchema = v.tuple([v.object({ games: v.tuple([v.unknown()]) })]);

/** Whatever else the link holds is passed over, so that it can neither delete a game nor change a setting. */
export function parseCarriedGame(items: unknown): Result<Backup, BackupProblem> {
  const backup = parseItems(parsed(carriedSchema, items));
  if (!backup.ok) return backup;
  return ok({
    ...backup.value,
    current: backup.value.games.map((game) => currentEntry(game, game.updatedAt)),
  });
}
