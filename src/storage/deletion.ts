import { seriesOf } from '../play/record';
import type { StoredRecord } from '../play/record-store';
import { noteChange, type Database, type Transaction } from './database';
import { currentSchema } from './game-store';
import { packRecord } from './move-list';
import { parsed } from './parsed';
import { storedSchema } from './write';

/** All that it takes to bring a deleted game back. */
export interface Deleted {
  readonly record: StoredRecord;
  /** Its series' entry, if it was the current game. */
  readonly current: unknown;
}

function inTransaction<T>(
  database: Database,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | undefined> {
  return database.write(async (connection) => {
    const transaction = connection.transaction(['games', 'current', 'changed'], 'readwrite');
    const [result] = await Promise.all([work(transaction), transaction.done]);
    return result;
  });
}

/** Resolves to nothing if there is no such game, or if it could not be deleted. */
export const deleteGame = (database: Database, id: string): Promise<Deleted | undefined> =>
  inTransaction(database, async (transaction) => {
    const [games, chosen] = [transaction.objectStore('games'), transaction.objectStore('current')];
    const record = parsed(storedSchema, await games.get(id));
    if (!record) return undefined;
    const entry = await chosen.get(seriesOf(record));
    const isCurrent = parsed(currentSchema, entry)?.id === id;
    await Promise.all([
      games.delete(id),
      isCurrent && chosen.delete(seriesOf(record)),
      noteChange(transaction, record),
    ]);
    return { record, current: isCurrent ? entry : undefined };
  });

/** What another tab has played since stays. Resolves to whether the game is there again. */
export async function restoreGame(database: Database, { record, current }: Deleted): Promise<boolean> {
  const isRestored = await inTransaction(database, async (transaction) => {
    const [games, chosen] = [transaction.objectStore('games'), transaction.objectStore('current')];
    if (!(await games.getKey(record.id))) await games.put(packRecord(record));
    if (current && !(await chosen.getKey(seriesOf(record)))) await chosen.put(current);
    return noteChange(transaction, record);
  });
  return isRestored !== undefined;
}
