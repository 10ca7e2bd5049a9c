import * as v from 'valibot';
import type { Result } from '../core/result';
import { fingerprintOf } from '../play/revisions';
import type { GameRecord } from '../play/record';
import { mistakeSchema, trySchema } from '../play/puzzle';
import { challengeSchema } from './challenge-store';
import { scan } from './archive';
import {
  BACKUP_VERSION,
  FORMAT,
  parseChoice,
  parseClaims,
  parseMistake,
  parseTry,
  type Backup,
  type EntryProblem,
} from './backup/format';
import { parseBackup, type BackupProblem } from './backup/read';
import type { Transaction } from './schema';
import { factsSchema } from './deal-store';
import { choiceSchema } from './merge/choice';
import { orderChoices } from './merge/choices';
import { readHeld } from './merge/games';
import {
  contentOf,
  isPlain,
  lineageOf,
  lineageSchema,
  packLineage,
  rootId,
  type Lineage,
} from './merge/lineage';
import { packFacts, packRecord, storedSchema } from './move-list';
import { allParsed, isUnknownGame, parsed } from './parsed';
import { inTransaction, type Database } from './database';

/* What is stored, as items that travel one by one. An item's key is its store and its key there, in JSON. */

export interface Item {
  readonly key: string;
  /** When it last changed, by whichever clock. */
  readonly at: number;
}

const READERS = { choices: parseChoice, challenges: parseClaims, tries: parseTry, mistakes: parseMistake };
type SmallStore = keyof typeof READERS;

/** These put an entry's fields in one order, and leave out what is only this device's. */
const SHAPES = {
  choices: choiceSchema,
  challenges: challengeSchema,
  tries: trySchema,
  mistakes: mistakeSchema,
};

const gameKey = (id: string): string => JSON.stringify(['games', rootId(id)]);

/** The items that have changed here, and that no letter has yet taken on. */
export const unsentItems = (database: Database): Promise<Item[] | undefined> =>
  inTransaction(database, async (transaction) => {
    await orderChoices(transaction, Date.now());
    const unsent = transaction.objectStore('unsent');
    const [keys, times] = await Promise.all([unsent.getAllKeys(), unsent.getAll()]);
    return keys.map((key, index) => ({ key: JSON.stringify(key), at: times[index] ?? 0 }));
  });

/** An attempt goes with what the solver found of its deal, so that the statistics have its par. */
async function attemptLists(transaction: Transaction, root: string): Promise<object> {
  const { records, lineage } = await readHeld(transaction, root);
  const games = records.map(packRecord);
  const lineages = isPlain(lineage) ? [] : [packLineage(lineage)];
  const [first] = records;
  const facts =
    first && parsed(factsSchema, await transaction.objectStore('deals').get([first.game, first.deal]));
  const deals = facts?.verdict === 'winnable' ? [packFacts(facts)] : [];
  return { games, lineages, deals };
}

const soundOf = <T>(result: Result<T, EntryProblem>): T[] => (result.ok ? [result.value] : []);

async function listsOf(transaction: Transaction, item: string): Promise<object> {
  const [store, key] = JSON.parse(item) as ['games' | SmallStore, never];
  if (store === 'games') return attemptLists(transaction, rootId(key));
  return { [store]: soundOf<unknown>(READERS[store](await transaction.objectStore(store).get(key))) };
}

/** Each item as JSON, which holds some of a backup's lists. */
export const itemTexts = (database: Database, keys: readonly string[]): Promise<string[] | undefined> =>
  inTransaction(database, (transaction) =>
    Promise.all(keys.map(async (key) => JSON.stringify(await listsOf(transaction, key)))),
  );

const itemsSchema = v.array(v.record(v.string(), v.array(v.unknown())));

/** Some items as one backup, which is checked and replayed as a file is. */
export function parseItems(items: unknown): Result<Backup, BackupProblem> {
  const lists = new Map<string, unknown[]>([
    ['games', []],
    ['deals', []],
    ['current', []],
  ]);
  const given = parsed(itemsSchema, items);
  for (const [name, entries] of (given ?? []).flatMap((item) => Object.entries(item)))
    lists.set(name, [...(lists.get(name) ?? []), ...entries]);
  return parseBackup(
    given && { ...Object.fromEntries(lists), format: FORMAT, version: BACKUP_VERSION, settings: {} },
  );
}

/** The same, without any item that does not hold, so that one damaged record cannot hold up the others. */
export function parseSoundItems(
  items: unknown,
): { readonly backup: Backup; readonly isWhole: boolean } | undefined {
  const whole = parseItems(items);
  const sound =
    whole.ok || !Array.isArray(items) ? whole : parseItems(items.filter((item) => parseItems([item]).ok));
  return sound.ok ? { backup: sound.value, isWhole: whole.ok } : undefined;
}

/** An item with a text that is the same on two devices if they have the same of it. */
export type MarkedItem = Item & { readonly mark: string };

/** A move that is being sent waits for a batch at each of its steps. */
const SMALL_BATCH = 200;

async function markAttempts(database: Database, kept: readonly Lineage[]): Promise<MarkedItem[] | undefined> {
  const lineages = new Map(kept.map((lineage) => [lineage.id, lineage]));
  const items = new Map<string, MarkedItem>();
  const mark = (root: string, records: readonly GameRecord[]): void => {
    const { versions, deleted } = lineageOf(root, records, lineages.get(root));
    const at = Math.max(0, ...versions.map(({ updatedAt }) => updatedAt));
    const text = JSON.stringify([versions.map(contentOf), deleted]);
    items.set(root, { key: gameKey(root), at, mark: fingerprintOf(text) });
  };
  for (const root of lineages.keys()) mark(root, []);
  // Only the few attempts with several records are held whole.
  const branched = new Set<string>();
  const isWhole = await scan(
    database,
    'games',
    (batch) => {
      for (const record of allParsed(storedSchema, batch)) {
        if (record.id === rootId(record.id)) mark(record.id, [record]);
        else branched.add(rootId(record.id));
      }
    },
    SMALL_BATCH,
  );
  const held = await inTransaction(database, (transaction) =>
    Promise.all([...branched].map((root) => readHeld(transaction, root))),
  );
  for (const { lineage, records } of held ?? []) mark(lineage.id, records);
  return isWhole && held ? [...items.values()] : undefined;
}

const timesSchema = v.object({
  at: v.optional(v.number()),
  startedAt: v.optional(v.number()),
  order: v.optional(v.number()),
});

async function markSmall(transaction: Transaction, name: SmallStore): Promise<MarkedItem[]> {
  const store = transaction.objectStore(name);
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return values.map((stored, index) => {
    const { at, startedAt, order } = parsed(timesSchema, stored) ?? {};
    const value = isUnknownGame(stored) ? stored : v.safeParse(SHAPES[name], stored).output;
    return {
      key: JSON.stringify([name, keys[index]]),
      at: at ?? startedAt ?? Math.min(order ?? 0, Date.now()),
      mark: fingerprintOf(JSON.stringify(value)),
    };
  });
}

export async function everyItem(database: Database): Promise<MarkedItem[] | undefined> {
  const small = await inTransaction(database, async (transaction) => {
    await orderChoices(transaction, Date.now());
    const names = Object.keys(READERS) as SmallStore[];
    return Promise.all([
      transaction.objectStore('lineages').getAll(),
      Promise.all(names.map((name) => markSmall(transaction, name))),
    ]);
  });
  const attempts = small && (await markAttempts(database, allParsed(lineageSchema, small[0])));
  return attempts && [...attempts, ...small[1].flat()];
}
