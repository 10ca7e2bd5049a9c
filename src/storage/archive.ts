import type { Database } from './database';
import { eraseJournals } from './journal';
import type { StoredRecord, Write } from '../play/record-store';
import { parsed } from './parsed';
import { judgeWrite, recordAfter, storedSchema } from './write';

/** Small enough not to hold up a page or fill its memory, and large enough to be quick. */
const BATCH = 1000;

/** Passes on every value in a store, a batch at a time. Resolves to whether it could read them all. */
export async function scan(
  database: Database,
  store: 'games' | 'deals' | 'measures',
  take: (values: readonly unknown[]) => void,
  batch = BATCH,
): Promise<boolean> {
  const batchAfter = (last?: unknown): Promise<unknown[] | undefined> =>
    database.read((connection) => {
      const { id, game, deal } = (last ?? {}) as Record<string, unknown>;
      const range = last ? IDBKeyRange.lowerBound(store === 'games' ? id : [game, deal], true) : null;
      return connection.getAll(store, range, batch);
    });
  for (let values = await batchAfter(); values; values = await batchAfter(values.at(-1))) {
    take(values);
    if (values.length < batch) return true;
  }
  return false;
}

/** Resolves to whether it worked. If it did not, nothing is gone. */
export async function eraseEverything(database: Database): Promise<boolean> {
  const isErased = await database.write(async (connection) => {
    const names = [...connection.objectStoreNames];
    const transaction = connection.transaction(names, 'readwrite');
    await Promise.all([...names.map((name) => transaction.objectStore(name).clear()), transaction.done]);
    return true;
  });
  if (isErased) eraseJournals();
  return isErased === true;
}

/** The records that some writes would leave, for an export that is made while storage is too full to take them. */
export async function recordsAfter(database: Database, writes: readonly Write[]): Promise<StoredRecord[]> {
  const records = new Map<string, StoredRecord>();
  for (const write of writes) {
    const { record, spareId } = write;
    const stored =
      records.get(record.id) ?? (await database.read((connection) => connection.get('games', record.id)));
    const verdict = judgeWrite(write, stored);
    const id = verdict === 'fork' ? spareId : record.id;
    const before = verdict === 'put' ? parsed(storedSchema, stored) : undefined;
    if (verdict !== 'skip') records.set(id, recordAfter(write, id, before));
  }
  return [...records.values()];
}
