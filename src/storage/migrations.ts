import type { IDBPTransaction } from 'idb';
import { readHeld, showLineage } from './merge/games';
import { BRANCH, rootId } from './merge/lineage';
import type { Connection, Schema, StoreName, Transaction } from './schema';

export const VERSION = 7;

type Upgrade = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

/** Version 7 tells by other rules which copies of an attempt are one game, and applies them to a table's writes too. */
async function showLineagesAgain(transaction: Transaction): Promise<void> {
  const ids = await transaction.objectStore('games').getAllKeys();
  const kept = await transaction.objectStore('lineages').getAllKeys();
  for (const root of new Set([...kept, ...ids.filter((id) => id.includes(BRANCH)).map(rootId)])) {
    const held = await readHeld(transaction, root);
    await showLineage(transaction, held, held.lineage);
  }
}

export async function migrate(connection: Connection, fromVersion: number, upgrade: Upgrade): Promise<void> {
  if (fromVersion < 1) {
    connection.createObjectStore('games', { keyPath: 'id' }).createIndex('deal', ['game', 'deal']);
    connection.createObjectStore('deals', { keyPath: ['game', 'deal'] });
    connection.createObjectStore('settings');
  }
  if (fromVersion < 2) {
    const games = upgrade.objectStore('games');
    games.createIndex('daily', ['game', 'origin.date']);
    connection.createObjectStore('rooms', { keyPath: 'code' });
    connection.createObjectStore('challenges', { keyPath: ['game', 'deal'] });
    let chosen: unknown[] = [];
    // Version 1 kept a current game for free play only.
    if (fromVersion === 1) {
      games.deleteIndex('status');
      chosen = await upgrade.objectStore('current').getAll();
      connection.deleteObjectStore('current');
    }
    const current = connection.createObjectStore('current', { keyPath: 'shelf' });
    for (const old of chosen as { game: string }[])
      await current.put({ ...old, shelf: old.game, origin: { kind: 'free' } });
  }
  if (fromVersion < 3) connection.createObjectStore('reviews', { keyPath: 'line' }).createIndex('at', 'at');
  if (fromVersion < 4) for (const name of ['summary', 'changed'] as const) connection.createObjectStore(name);
  if (fromVersion < 5) {
    connection.createObjectStore('measures', { keyPath: ['game', 'deal'] });
    connection.createObjectStore('tries', { keyPath: 'id' });
    connection.createObjectStore('mistakes', { keyPath: 'id' });
  }
  if (fromVersion < 6) {
    connection.createObjectStore('lineages', { keyPath: 'id' });
    connection.createObjectStore('choices', { keyPath: ['name', 'part'] });
    connection.createObjectStore('unsent');
    connection.createObjectStore('pairing');
  }
  if (fromVersion < 7) await showLineagesAgain(upgrade as unknown as Transaction);
}
