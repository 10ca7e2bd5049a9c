import { seriesOf } from '../play/record';
import type { StoredRecord } from '../play/record-store';
import { revisionsOf } from '../play/revisions';
import { noteChange, noteUnsent, type Database } from './database';
import { currentSchema } from './game-store';
import { keepLineage, readHeld } from './merge/games';
import { join, rootId } from './merge/lineage';
import { packRecord } from './move-list';
import { parsed } from './parsed';
import { inTransaction } from './transaction';

/** All that it takes to bring a deleted game back. */
export interface Deleted {
  readonly record: StoredRecord;
  /** Its series' entry, if it was the current game. */
  readonly current: unknown;
}

/** Its revisions stay, so that no merge brings it back. Resolves to nothing if there is no such game, or on failure. */
export const deleteGame = (database: Database, id: string): Promise<Deleted | undefined> =>
  inTransaction(database, async (transaction) => {
    const held = await readHeld(transaction, rootId(id));
    const record = held.records.find((one) => one.id === id);
    if (!record) return undefined;
    const chosen = transaction.objectStore('current');
    const entry = await chosen.get(seriesOf(record));
    const isCurrent = parsed(currentSchema, entry)?.id === id;
    const deletion = { versions: [], deleted: [revisionsOf(record)] };
    await Promise.all([
      transaction.objectStore('games').delete(id),
      keepLineage(transaction, held, join(rootId(id), [held.lineage, deletion])),
      isCurrent && chosen.delete(seriesOf(record)),
      noteChange(transaction, record),
      noteUnsent(transaction, 'games', id),
    ]);
    return { record, current: isCurrent ? entry : undefined };
  });

/** A change by the new `writer`, which outranks the deletion. What another tab has played since stays. Resolves to whether the game is there again. */
export async function restoreGame(
  database: Database,
  { record, current }: Deleted,
  writer: string,
): Promise<boolean> {
  const isRestored = await inTransaction(database, async (transaction) => {
    const [games, chosen] = [transaction.objectStore('games'), transaction.objectStore('current')];
    const revisions = { ...revisionsOf(record), [writer]: 1 };
    if (!(await games.getKey(record.id))) await games.put(packRecord({ ...record, revisions }));
    if (current && !(await chosen.getKey(seriesOf(record)))) await chosen.put(current);
    return Promise.all([noteChange(transaction, record), noteUnsent(transaction, 'games', record.id)]);
  });
  return isRestored !== undefined;
}
