import type { Database } from './database';
import { inTransaction } from './transaction';

/* The one value that `sync/pairing.ts` describes. The setting `isPaired` lets a page know of it without reading it. */

const KEY = 'pairing';

export const readPairing = (database: Database): Promise<unknown> =>
  database.read((connection) => connection.get('pairing', KEY));

/** Begins a pairing, or with nothing ends it. Resolves to whether that is stored. */
export async function replacePairing(database: Database, pairing?: object): Promise<boolean> {
  const isStored = await inTransaction(database, (transaction) =>
    Promise.all([
      pairing
        ? transaction.objectStore('pairing').put(pairing, KEY)
        : transaction.objectStore('pairing').clear(),
      transaction.objectStore('settings').put(pairing !== undefined, 'isPaired'),
    ]),
  );
  return isStored !== undefined;
}

/** The unsent items that it has `taken` on are struck out with it. A pairing that has ended is not brought back. */
export async function updatePairing(
  database: Database,
  pairing: { readonly id: string },
  taken: readonly string[],
): Promise<boolean> {
  const isStored = await inTransaction(database, async (transaction) => {
    const store = transaction.objectStore('pairing');
    if (((await store.get(KEY)) as { id?: unknown } | undefined)?.id !== pairing.id) return false;
    const strike = (key: string): Promise<void> =>
      transaction.objectStore('unsent').delete(JSON.parse(key) as never);
    await Promise.all([store.put(pairing, KEY), ...taken.map(strike)]);
    return true;
  });
  return isStored === true;
}
