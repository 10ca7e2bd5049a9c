import type { Transaction } from './schema';
import { inTransaction, type Database } from './database';

/*
 * The pairing and the farewells to earlier ones, which `sync/` describes. The settings `isPaired` and `hasFarewells` let
 * a page know of them without reading them.
 */

const KEY = 'pairing';
const FAREWELL = 'farewell ';

interface Entry {
  readonly id: string;
}

const farewells = (): IDBKeyRange => IDBKeyRange.bound(FAREWELL, `${FAREWELL}\uffff`);

export const isPaired = async (transaction: Transaction): Promise<boolean> =>
  (await transaction.objectStore('pairing').count(KEY)) > 0;

export const readPairing = (database: Database): Promise<unknown> =>
  database.read((connection) => connection.get('pairing', KEY));

export const readFarewells = async (database: Database): Promise<unknown[]> =>
  (await database.read((connection) => connection.getAll('pairing', farewells()))) ?? [];

async function noteInSettings(transaction: Transaction): Promise<unknown> {
  const settings = transaction.objectStore('settings');
  const hasFarewells = (await transaction.objectStore('pairing').count(farewells())) > 0;
  const flags = Object.entries({ isPaired: await isPaired(transaction), hasFarewells });
  return Promise.all(flags.map(([name, isSo]) => (isSo ? settings.put(true, name) : settings.delete(name))));
}

/** Ends any pairing with a farewell, if there is one to make, and begins another if one is given. */
export async function putPairing(
  transaction: Transaction,
  pairing?: Entry,
  farewell?: Entry,
): Promise<unknown> {
  const store = transaction.objectStore('pairing');
  await Promise.all([
    pairing ? store.put(pairing, KEY) : store.delete(KEY),
    farewell && store.put(farewell, FAREWELL + farewell.id),
  ]);
  return noteInSettings(transaction);
}

/** Resolves to whether that is stored. */
export const replacePairing = async (
  database: Database,
  pairing?: Entry,
  farewell?: Entry,
): Promise<boolean> =>
  (await inTransaction(database, (transaction) => putPairing(transaction, pairing, farewell))) !== undefined;

/** The unsent items that it has `taken` on are struck out with it. A pairing that has ended is not brought back. */
export async function updatePairing(
  database: Database,
  pairing: Entry,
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

/** One that has been dropped is not brought back. */
export const updateFarewell = (database: Database, farewell: Entry): Promise<unknown> =>
  inTransaction(database, async (transaction) => {
    const [store, key] = [transaction.objectStore('pairing'), FAREWELL + farewell.id];
    return (await store.count(key)) > 0 && store.put(farewell, key);
  });

export const dropFarewell = (database: Database, { id }: Entry): Promise<unknown> =>
  inTransaction(database, async (transaction) => {
    await transaction.objectStore('pairing').delete(FAREWELL + id);
    return noteInSettings(transaction);
  });
