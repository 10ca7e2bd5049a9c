import type { DealFacts } from '../../core/question';
import { seriesOf, type GameRecord } from '../../play/record';
import type { Stamp } from '../../play/record-store';
import { mergeShown, settingsSchema } from '../../play/settings';
import { challengeSchema, MOST_CLAIMS, type StoredChallenge } from '../challenge-store';
import type { Connection, Database, Transaction } from '../database';
import { factsSchema } from '../deal-store';
import { currentEntry, currentSchema, type Current } from '../game-store';
import { mergeMeasures } from '../measure-store';
import { packFacts, packRecord } from '../move-list';
import { parsed } from '../parsed';
import { addMistake, putTry } from '../puzzle-store';
import { storedSchema } from '../write';
import type { Backup, OnProgress } from './format';
import { freeId, leadsTo, mayReplace, rootId } from './lineage';

export interface Merged {
  readonly added: number;
  /** Games that were here, and that the backup has at a later stage. */
  readonly updated: number;
  readonly alreadyHere: number;
  readonly settings: number;
  /** Tries at puzzles that were not here. */
  readonly tries: number;
}

const BATCH = 500;

/** Waiting for each request in turn is slow, and sending all at once takes too much memory. */
async function inBatches<T>(
  items: readonly T[],
  work: (item: T) => Promise<void>,
  onProgress?: OnProgress,
): Promise<void> {
  for (let start = 0; start < items.length; start += BATCH) {
    await Promise.all(items.slice(start, start + BATCH).map(work));
    onProgress?.(Math.min(1, (start + BATCH) / items.length));
  }
}

async function mergeGames(
  transaction: Transaction,
  incoming: readonly GameRecord[],
  stamp: Stamp,
  onProgress: OnProgress,
): Promise<Omit<Merged, 'settings' | 'tries'>> {
  const games = transaction.objectStore('games');
  const storedIds = new Set(await games.getAllKeys());
  const versions = new Map<string, string[]>();
  for (const id of storedIds) versions.set(rootId(id), [...(versions.get(rootId(id)) ?? []), id]);
  const takenIds = new Set([...storedIds, ...incoming.map(({ id }) => id)]);
  const counts = { added: 0, updated: 0, alreadyHere: 0 };
  const replaced = new Set<string>();
  const mergeOne = async (record: GameRecord): Promise<void> => {
    const values = await Promise.all((versions.get(rootId(record.id)) ?? []).map((id) => games.get(id)));
    const here = values.flatMap((value) => parsed(storedSchema, value) ?? []);
    if (here.some((stored) => leadsTo(record, stored))) {
      counts.alreadyHere++;
      return;
    }
    const behind = here.find((stored) => !replaced.has(stored.id) && mayReplace(stored, record));
    const id =
      behind?.id ?? (storedIds.has(record.id) ? freeId(record.id, takenIds.has.bind(takenIds)) : record.id);
    takenIds.add(id);
    if (behind) replaced.add(id);
    counts[behind ? 'updated' : 'added']++;
    await games.put(packRecord({ ...record, id, stamp }));
  };
  await inBatches(incoming, mergeOne, onProgress);
  return counts;
}

/** A win has been replayed, but a proof cannot be, so only the line is taken. What this device has found stands. */
async function mergeDeal(transaction: Transaction, facts: DealFacts): Promise<void> {
  if (facts.verdict !== 'winnable') return;
  const { game, deal, grade: level } = facts;
  // For the statistics, where a level is only a label.
  if (level !== null) await mergeMeasures(transaction, { game, deal, level, accuracy: {} });
  const deals = transaction.objectStore('deals');
  const stored = parsed(factsSchema, await deals.get([game, deal]));
  if (!stored || (facts.settled && !stored.settled))
    await deals.put(packFacts({ ...facts, optimal: false, grade: null }));
}

/** A game that is in play here stays on the table. */
async function mergeCurrent(transaction: Transaction, chosen: Current): Promise<void> {
  const current = transaction.objectStore('current');
  const stored = parsed(currentSchema, await current.get(seriesOf(chosen)));
  const record = stored && parsed(storedSchema, await transaction.objectStore('games').get(stored.id));
  if (!record || (record.status !== 'playing' && chosen.since > record.updatedAt))
    await current.put(currentEntry(chosen, chosen.since));
}

async function mergeChallenge(transaction: Transaction, incoming: StoredChallenge): Promise<void> {
  const challenges = transaction.objectStore('challenges');
  const stored = parsed(challengeSchema, await challenges.get([incoming.game, incoming.deal]));
  const distinct = new Map(
    [...(stored?.claims ?? []), ...incoming.claims].map((one) => [JSON.stringify(one), one]),
  );
  await challenges.put({ ...incoming, claims: [...distinct.values()].slice(0, MOST_CLAIMS) });
}

/** A setting that was chosen on this device stays, and the marks of help add up. Resolves to how many were taken over. */
async function mergeSettings(transaction: Transaction, incoming: Backup['settings']): Promise<number> {
  const settings = transaction.objectStore('settings');
  const chosen = await settings.getAllKeys();
  const missing = Object.entries(incoming).filter(([name]) => !chosen.includes(name));
  await Promise.all(missing.map(([name, value]) => settings.put(value, name)));
  if (incoming.reviewed) {
    const here = parsed(settingsSchema.entries.reviewed, await settings.get('reviewed')) ?? [];
    await settings.put([...new Set([...here, ...incoming.reviewed])], 'reviewed');
  }
  if (incoming.shown) {
    const here = parsed(settingsSchema.entries.shown, await settings.get('shown')) ?? {};
    await settings.put(mergeShown(here, incoming.shown), 'shown');
  }
  return missing.length;
}

async function merge(
  connection: Connection,
  backup: Backup,
  stamp: Stamp,
  onProgress: OnProgress,
): Promise<Merged> {
  const transaction = connection.transaction(
    ['games', 'deals', 'current', 'challenges', 'measures', 'tries', 'mistakes', 'settings', 'summary'],
    'readwrite',
  );
  const work = async (): Promise<Merged> => {
    try {
      // Quicker than noting each deal as changed.
      await transaction.objectStore('summary').clear();
      for (const chosen of backup.current) await mergeCurrent(transaction, chosen);
      for (const challenge of backup.challenges) await mergeChallenge(transaction, challenge);
      const counts = await mergeGames(transaction, backup.games, stamp, (share) => {
        onProgress(share / 2);
      });
      await inBatches(backup.deals, mergeDeal.bind(null, transaction), (share) => {
        onProgress((1 + share) / 2);
      });
      await inBatches(backup.measures, mergeMeasures.bind(null, transaction));
      await inBatches(backup.mistakes, addMistake.bind(null, transaction));
      let tries = 0;
      for (const attempt of backup.tries) tries += Number(await putTry(transaction, attempt));
      return { ...counts, tries, settings: await mergeSettings(transaction, backup.settings) };
    } catch (error) {
      // A failed request aborts the transaction by itself, but an exception would let half of it through.
      if (!transaction.error) transaction.abort();
      throw error;
    }
  };
  const [merged] = await Promise.all([work(), transaction.done]);
  return merged;
}

/**
 * Adds a backup to what is stored, in one transaction. Resolves to nothing if that failed. `writer` is a new
 * id, by which a tab that shows an updated game knows that it is behind.
 */
export const mergeBackup = (
  database: Database,
  backup: Backup,
  writer: string,
  onProgress: OnProgress,
): Promise<Merged | undefined> =>
  database.write((connection) => merge(connection, backup, { writer, revision: 1 }, onProgress));
