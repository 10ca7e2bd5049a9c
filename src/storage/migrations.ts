import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import { recordSchema } from '../play/record';
import { readHeld, showLineage } from './merge/games';
import { BRANCH, rootId } from './merge/lineage';
import { inferChoice, inferLastGame, withConcession, withGrades } from './old-formats';
import type { Connection, Schema, StoreName, Transaction } from './schema';

export const VERSION = 7;

type Upgrade = IDBPTransaction<Schema, StoreName[], 'versionchange'>;

const BATCH = 1000;

type Stored = Record<string, unknown>;

/** Stores again each value for which `convert` returns another. */
async function convertAll(
  transaction: Transaction,
  name: 'games' | 'deals' | 'lineages',
  convert: (value: Stored) => Stored,
): Promise<void> {
  const store = transaction.objectStore(name);
  const keys = await store.getAllKeys();
  for (let start = 0; start < keys.length; start += BATCH) {
    const values = (await store.getAll(IDBKeyRange.lowerBound(keys[start]), BATCH)) as Stored[];
    const changed = values.map(convert).filter((value, at) => value !== values[at]);
    await Promise.all(changed.map((value) => store.put(value)));
  }
}

/** Version 1 stored lists of moves as arrays, which no migration before 7 touched. */
function packed(value: Stored, field: string, separator: string): Stored {
  const moves = value[field];
  return Array.isArray(moves) ? { ...value, [field]: moves.join(separator) } : value;
}

const endSchema = v.pick(recordSchema, ['origin', 'status']);

const conceded = <T>(record: T): T => (v.is(endSchema, record) ? withConcession(record) : record);

async function convertGrade(transaction: Transaction): Promise<void> {
  const settings = transaction.objectStore('settings');
  const [grade, stored] = await Promise.all([settings.get('grade'), settings.get('grades')]);
  const { grades } = withGrades({ grade, grades: stored });
  if (grades !== stored && !v.is(v.object({ spidercells: v.number() }), stored))
    await inferChoice(transaction, { name: 'grades', part: 'spidercells', value: grade }, grades);
  await Promise.all([settings.delete('grade'), transaction.objectStore('choices').delete(['grade', ''])]);
}

/** Version 7 tells by other rules which copies of an attempt are one game, and applies them to a table's writes too. */
async function showLineagesAgain(transaction: Transaction): Promise<void> {
  const ids = await transaction.objectStore('games').getAllKeys();
  const kept = await transaction.objectStore('lineages').getAllKeys();
  for (const root of new Set([...kept, ...ids.filter((id) => id.includes(BRANCH)).map(rootId)])) {
    const held = await readHeld(transaction, root);
    await showLineage(transaction, held, held.lineage);
  }
}

async function migrateTo7(transaction: Transaction): Promise<void> {
  await convertAll(transaction, 'games', (record) => conceded(packed(record, 'steps', ',')));
  await convertAll(transaction, 'deals', (facts) => packed(facts, 'line', ' '));
  await convertAll(transaction, 'lineages', (lineage) => {
    const { versions } = lineage;
    return Array.isArray(versions) ? { ...lineage, versions: versions.map(conceded) } : lineage;
  });
  await showLineagesAgain(transaction);
  await convertGrade(transaction);
  await inferLastGame(transaction);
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
  if (fromVersion > 0 && fromVersion < 7) await migrateTo7(upgrade as unknown as Transaction);
}
