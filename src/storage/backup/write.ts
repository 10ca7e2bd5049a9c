import { scan } from '../archive';
import { factsSchema } from '../deal-store';
import { orderChoices } from '../merge/choices';
import { packLineage } from '../merge/lineage';
import { inTransaction, type Database } from '../database';
import { packFacts, packRecord } from '../move-list';
import { parsed } from '../parsed';
import {
  BACKUP_VERSION,
  carriedSettings,
  FORMAT,
  MOST_BYTES,
  parseChoice,
  parseClaims,
  parseLineage,
  parseCurrent,
  parseDeal,
  parseGame,
  parseMeasures,
  parseMistake,
  parseTry,
  type OnProgress,
} from './format';
import { seriesOf, type GameRecord } from '../../play/record';
import { dealKey } from '../../play/settings';
import { currentEntry, withoutShelf } from '../game-store';

export interface Exported {
  readonly file: Blob;
  readonly games: number;
  readonly tries: number;
  /** Records that would not import. They are in the file as they were stored, and import passes over them. */
  readonly unreadable: number;
  readonly isTooLarge: boolean;
}

/** The stores that are read whole, each with the reader of its entries. */
const SMALL_LISTS = {
  lineages: parseLineage,
  challenges: parseClaims,
  measures: parseMeasures,
  tries: parseTry,
  mistakes: parseMistake,
};

const SMALL_NAMES = Object.keys(SMALL_LISTS) as (keyof typeof SMALL_LISTS)[];

const readSmallStores = (
  database: Database,
): Promise<[number, unknown[], string[], unknown[], ...unknown[][]] | undefined> =>
  database.read((connection) => {
    const transaction = connection.transaction(['games', 'current', 'settings', ...SMALL_NAMES]);
    const settings = transaction.objectStore('settings');
    return Promise.all([
      transaction.objectStore('games').count(),
      transaction.objectStore('current').getAll(),
      settings.getAllKeys(),
      settings.getAll(),
      ...SMALL_NAMES.map((name) => transaction.objectStore(name).getAll()),
    ]);
  });

/** Each entry is read back as import would read it, so that one damaged record cannot spoil the file. `unsaved` records take the place of the stored ones. */
export async function writeBackup(
  database: Database,
  now: number,
  onProgress: OnProgress,
  unsaved: readonly GameRecord[] = [],
): Promise<Exported | undefined> {
  // With storage full there are none, and the file's choices count as old ones.
  const choices = await inTransaction(database, (transaction) => orderChoices(transaction, now));
  const small = await readSmallStores(database);
  if (!small) return undefined;
  const [count, chosen, names, values, ...smallLists] = small;
  const lists = {
    games: [] as string[],
    lineages: [] as string[],
    choices: [] as string[],
    deals: [] as string[],
    current: [] as string[],
    challenges: [] as string[],
    measures: [] as string[],
    tries: [] as string[],
    mistakes: [] as string[],
    unreadable: [] as string[],
  };
  const playedDeals = new Set<string>();
  const counted = (): void => {
    onProgress(Math.min(1, (lists.games.length + lists.deals.length) / (2 * count)));
  };
  const takeRecord = (value: unknown): void => {
    const record = parseGame(value);
    if (record.ok) {
      lists.games.push(JSON.stringify(packRecord(record.value)));
      playedDeals.add(dealKey(record.value));
      counted();
    } else lists.unreadable.push(JSON.stringify(value));
  };
  // The solver can make the rest again, and no figure depends on them.
  const takeFacts = (value: unknown): void => {
    const facts = parsed(factsSchema, value);
    if (!facts || !playedDeals.has(dealKey(facts))) return;
    if (parseDeal(packFacts(facts)).ok) lists.deals.push(JSON.stringify(packFacts(facts)));
    counted();
  };
  unsaved.map(packRecord).forEach(takeRecord);
  const isWhole =
    (await scan(database, 'games', (batch) => {
      batch
        .filter((value) => !unsaved.some(({ id }) => id === (value as { id: unknown }).id))
        .forEach(takeRecord);
    })) &&
    (await scan(database, 'deals', (batch) => {
      batch.forEach(takeFacts);
    }));
  if (!isWhole) return undefined;
  const latest = new Map(chosen.map((entry) => [(entry as { shelf: unknown }).shelf, entry]));
  for (const record of unsaved)
    if (record.status === 'playing') latest.set(seriesOf(record), currentEntry(record, record.updatedAt));
  for (const entry of [...latest.values()].map(withoutShelf).map(parseCurrent))
    if (entry.ok) lists.current.push(JSON.stringify(entry.value));
  SMALL_NAMES.forEach((name, index) => {
    for (const value of smallLists[index] ?? []) {
      const entry = SMALL_LISTS[name](value);
      // Of a deal whose games were all deleted, nothing is kept.
      const isWanted = entry.ok && (!('accuracy' in entry.value) || playedDeals.has(dealKey(entry.value)));
      if (isWanted)
        lists[name].push(JSON.stringify('versions' in entry.value ? packLineage(entry.value) : entry.value));
    }
  });
  for (const choice of [...(choices?.values() ?? [])].map(parseChoice))
    if (choice.ok && !unsaved.some((record) => seriesOf(record) === choice.value.part))
      lists.choices.push(JSON.stringify(choice.value));
  lists.choices.sort();
  const head = {
    format: FORMAT,
    version: BACKUP_VERSION,
    exportedAt: new Date(now).toISOString(),
    settings: carriedSettings(Object.fromEntries(names.map((name, index) => [name, values[index]]))),
  };
  const fields = [
    ...Object.entries(head).map(([name, value]) => `"${name}": ${JSON.stringify(value)}`),
    ...Object.entries(lists).map(([name, entries]) => `"${name}": [\n${entries.join(',\n')}\n]`),
  ];
  const file = new Blob([`{\n${fields.join(',\n')}\n}\n`], { type: 'application/json' });
  return {
    file,
    games: lists.games.length,
    tries: lists.tries.length,
    unreadable: lists.unreadable.length,
    isTooLarge: file.size > MOST_BYTES,
  };
}
