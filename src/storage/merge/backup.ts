import type { GameRecord } from '../../play/record';
import { coversMoves, revisionsOf } from '../../play/revisions';
import { dealKey, type Deal } from '../../play/settings';
import type { Backup, OnProgress } from '../backup/format';
import type { Transaction } from '../schema';
import { revived } from '../deletion';
import { mergeMeasures } from '../measure-store';
import { inferLastGame } from '../old-formats';
import { noteOrder } from '../order';
import { isPaired } from '../pairing-store';
import { isKnownGame, isUnknownGame } from '../parsed';
import { inTransaction, noteChange, noteUnsent, type Database } from '../database';
import { mergeChallenge, mergeDeal, mergeMistake, mergeTry } from './additions';
import { choicesFrom, CURRENT, isPersonal, keyOf } from './choice';
import { mergeChoices, noteHandedOver, orderChoices } from './choices';
import { nothingHeld, readHeld, showLineage, type Changes } from './games';
import { isDeleted, join, lineageOf, rootId, type Lineage } from './lineage';
import { hasLineOf } from './lines';

export interface Merged {
  readonly added: number;
  /** Games that were here, and that have been played on elsewhere. */
  readonly updated: number;
  /** Games that were here, and that have been deleted elsewhere. */
  readonly removed: number;
  readonly alreadyHere: number;
  /** Games that came, and that have been deleted since. */
  readonly leftOut: number;
  /** Games that only a later release can show. They are in none of the other figures. */
  readonly kept: number;
  /** The deals of games that were here, and that now have a second line. */
  readonly forked: readonly Deal[];
  readonly settings: number;
  /** Tries at puzzles that were not here as they are now. */
  readonly tries: number;
  readonly hasChanged: boolean;
}

export interface MergeTerms {
  /** A random id, if the player wants back the games that come and that have been deleted since. */
  readonly revivesAs?: string | undefined;
  readonly onProgress?: OnProgress;
  /** What came from a paired device need not be passed on, since the others hear it too. */
  readonly isFromPair?: boolean;
}

const BATCH = 500;

/** Waiting for each request in turn is slow, and sending all at once takes too much memory. */
async function inBatches<T, Done>(
  items: readonly T[],
  work: (item: T) => Promise<Done>,
  onProgress?: OnProgress,
): Promise<Done[]> {
  const results: Done[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(...(await Promise.all(items.slice(start, start + BATCH).map(work))));
    onProgress?.(Math.min(1, (start + BATCH) / items.length));
  }
  return results;
}

interface Offer {
  readonly root: string;
  readonly records: GameRecord[];
  kept?: Lineage;
}

function offersIn({ games, lineages }: Backup): Offer[] {
  const offers = new Map<string, Offer>();
  const offerOf = (id: string): Offer => {
    const offer = offers.get(rootId(id)) ?? { root: rootId(id), records: [] };
    offers.set(offer.root, offer);
    return offer;
  };
  for (const record of games) offerOf(record.id).records.push(record);
  for (const lineage of lineages) offerOf(lineage.id).kept = lineage;
  return [...offers.values()];
}

type Outcome = Changes & {
  readonly root: string;
  readonly leftOut: readonly GameRecord[];
  readonly isForked: boolean;
};

/** The records that a deletion keeps out. One in a file from before revisions cannot show that it is later than the deletion. */
function keptOut(
  records: readonly GameRecord[],
  joined: Lineage,
  held: Lineage,
  isFromPair = false,
): GameRecord[] {
  const isHere = (record: GameRecord): boolean =>
    held.versions.some(
      (version) => coversMoves(version.revisions, revisionsOf(record)) || hasLineOf(version, record),
    );
  const isUndated = ({ revisions }: GameRecord): boolean =>
    !revisions && !isFromPair && held.deleted.length > 0;
  return records.filter(
    (record) => (isDeleted(joined.deleted, revisionsOf(record)) || isUndated(record)) && !isHere(record),
  );
}

async function mergeGames(transaction: Transaction, backup: Backup, terms: MergeTerms): Promise<Outcome[]> {
  const offers = offersIn(backup);
  const keysOf = (name: 'games' | 'lineages'): Promise<string[]> =>
    transaction.objectStore(name).getAllKeys();
  // For a long list, this is quicker than looking for each.
  const roots =
    offers.length > BATCH && new Set([await keysOf('games'), await keysOf('lineages')].flat().map(rootId));
  const mergeOne = async ({ root, records, kept }: Offer): Promise<Outcome> => {
    const held = roots && !roots.has(root) ? nothingHeld(root) : await readHeld(transaction, root);
    const joinedWith = (offered: readonly GameRecord[]): Lineage =>
      join(root, [held.lineage, lineageOf(root, offered, kept)]);
    const whole = joinedWith(records);
    const gone = keptOut(records, whole, held.lineage, terms.isFromPair);
    const { revivesAs } = terms;
    const back = revivesAs === undefined ? [] : gone.map((record) => revived(record, revivesAs));
    const offered = [...records.filter((record) => !gone.includes(record)), ...back];
    const changes = await showLineage(
      transaction,
      held,
      gone.length > 0 ? joinedWith(offered) : whole,
      offered,
    );
    const isForked = changes.added.length > 0 && held.records.length > changes.removed.length;
    return { ...changes, root, leftOut: revivesAs === undefined ? gone : [], isForked };
  };
  return inBatches(offers, mergeOne, (share) => terms.onProgress?.(share / 2));
}

/** The settings that suit a screen are taken only where none was chosen. Resolves to their names. */
async function fillSettings(transaction: Transaction, incoming: Backup['settings']): Promise<string[]> {
  const settings = transaction.objectStore('settings');
  const chosen = await settings.getAllKeys();
  const missing = Object.entries(incoming).filter(([name]) => !isPersonal(name) && !chosen.includes(name));
  return Promise.all(missing.map(([name, value]) => settings.put(value, name)));
}

/** Resolves to those that changed something. */
async function mergeEach<T>(items: readonly T[], mergeOne: (item: T) => Promise<boolean>): Promise<T[]> {
  const changed: T[] = [];
  // In turn, since two of them may be one thing.
  for (const item of items) if (await mergeOne(item)) changed.push(item);
  return changed;
}

async function merge(transaction: Transaction, backup: Backup, terms: MergeTerms): Promise<Merged> {
  const known = await orderChoices(transaction, Date.now());
  const outcomes = await mergeGames(transaction, backup, terms);
  const changed = outcomes.filter(
    ({ added, updated, removed }) => [added, updated, removed].flat().length > 0,
  );
  const ordered = new Set(backup.choices.map(keyOf));
  const unordered = choicesFrom(backup.current, backup.settings).filter(
    (choice) => !ordered.has(keyOf(choice)),
  );
  const roots = new Set(changed.map(({ root }) => root));
  const choices = await mergeChoices(transaction, known, [...backup.choices, ...unordered], roots);
  if (choices.some(({ name }) => name === CURRENT)) await inferLastGame(transaction);
  if (terms.isFromPair) await noteHandedOver(transaction, choices);
  const settings = [
    ...choices.map(({ name }) => name),
    ...(await fillSettings(transaction, backup.settings)),
  ];
  await inBatches(backup.deals, mergeDeal.bind(null, transaction), (share) =>
    terms.onProgress?.((1 + share) / 2),
  );
  await inBatches(backup.measures, mergeMeasures.bind(null, transaction));
  const challenges = await mergeEach(backup.challenges, mergeChallenge.bind(null, transaction));
  const mistakes = await mergeEach(backup.mistakes, mergeMistake.bind(null, transaction));
  const tries = await mergeEach(backup.tries, mergeTry.bind(null, transaction));

  const all = (kind: keyof Changes | 'leftOut'): GameRecord[] => outcomes.flatMap((outcome) => outcome[kind]);
  const touched = [
    all('added'),
    all('updated'),
    all('removed'),
    all('timed'),
    backup.deals,
    backup.measures,
  ].flat();
  await noteOrder(
    transaction,
    all('shown').reduce((highest, { order = 0 }) => Math.max(highest, order), 0),
  );
  // Making the history again is quicker than noting many deals.
  if (touched.length > BATCH) await transaction.objectStore('summary').clear();
  else
    await Promise.all(
      [...new Map(touched.map((deal) => [dealKey(deal), deal])).values()].map((deal) =>
        noteChange(transaction, deal),
      ),
    );
  if (!terms.isFromPair && (await isPaired(transaction)))
    await Promise.all([
      ...changed.map(({ root, added }) => noteUnsent(transaction, 'games', root, added[0]?.updatedAt)),
      ...choices.map(({ name, part }) => noteUnsent(transaction, 'choices', [name, part])),
      ...challenges.map(({ game, deal }) => noteUnsent(transaction, 'challenges', [game, deal])),
      ...mistakes.map(({ id, at }) => noteUnsent(transaction, 'mistakes', id, at)),
      ...tries.map(({ id, startedAt }) => noteUnsent(transaction, 'tries', id, startedAt)),
    ]);

  const count = (entries: readonly object[]): number => entries.filter(isKnownGame).length;
  const [added, updated, leftOut] = [count(all('added')), count(all('updated')), count(all('leftOut'))];
  return {
    added,
    updated,
    removed: count(all('removed')),
    alreadyHere: Math.max(0, count(backup.games) - added - updated - leftOut),
    leftOut,
    kept: backup.games.filter(isUnknownGame).length - all('leftOut').filter(isUnknownGame).length,
    forked: outcomes
      .flatMap((one) => (one.isForked ? one.added : []))
      .filter(isKnownGame)
      .map(({ game, deal }) => ({ game, deal })),
    settings: new Set(settings.filter((name) => name !== CURRENT)).size,
    tries: count(tries),
    hasChanged: [changed, settings, challenges, mistakes, tries].some(({ length }) => length > 0),
  };
}

/** Merges a backup with what is stored, in one transaction. Resolves to nothing if that failed. */
export const mergeBackup = (
  database: Database,
  backup: Backup,
  terms: MergeTerms = {},
): Promise<Merged | undefined> => inTransaction(database, (transaction) => merge(transaction, backup, terms));
