import type { GameRecord } from '../play/record';
import type { Write } from '../play/record-store';
import { eraseJournals } from './journal';
import { changesFor, nothingHeld, readHeld, type Held } from './merge/games';
import { rootId } from './merge/lineage';
import { putPairing } from './pairing-store';
import { inTransaction, type Database } from './database';
import { lineageAfter } from './write';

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

/** All but what other devices have yet to be told, which a `farewell` joins. Resolves to whether it worked. If it did not, nothing is gone. */
export async function eraseEverything(
  database: Database,
  farewell?: { readonly id: string },
): Promise<boolean> {
  const isErased = await inTransaction(database, async (transaction) => {
    const names = [...transaction.objectStoreNames].filter((name) => name !== 'pairing');
    await Promise.all(names.map((name) => transaction.objectStore(name).clear()));
    await putPairing(transaction, undefined, farewell);
    return true;
  });
  if (isErased) eraseJournals();
  return isErased === true;
}

/** The records that some writes would leave, for an export that is made while storage is too full to take them. */
export async function recordsAfter(database: Database, writes: readonly Write[]): Promise<GameRecord[]> {
  const attempts = new Map<string, Held>();
  for (const { record } of writes.filter(({ isChange }) => isChange)) {
    const root = rootId(record.id);
    const held =
      attempts.get(root) ??
      (await inTransaction(database, (transaction) => readHeld(transaction, root))) ??
      nothingHeld(root);
    const lineage = lineageAfter(held, record);
    const records = changesFor(held, lineage, [record]).shown;
    attempts.set(root, { ...held, lineage, records, ids: [...held.ids, ...records.map(({ id }) => id)] });
  }
  return [...attempts.values()].flatMap(({ records }) => records);
}
