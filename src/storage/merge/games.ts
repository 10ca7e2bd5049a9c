import type { GameRecord } from '../../play/record';
import type { Stamp, StoredRecord } from '../../play/record-store';
import { revisionsOf } from '../../play/revisions';
import type { Transaction } from '../database';
import { packRecord } from '../move-list';
import { parsed } from '../parsed';
import { storedSchema } from '../write';
import {
  BRANCH,
  contentOf,
  covers,
  gamesIn,
  hasLineOf,
  isPlain,
  lineageOf,
  lineageSchema,
  packLineage,
  rootId,
  versionOf,
  type Lineage,
  type Version,
} from './lineage';

/** What storage holds of one attempt. */
export interface Held {
  readonly records: readonly StoredRecord[];
  /** Those of damaged records too, which nothing may overwrite. */
  readonly ids: readonly string[];
  readonly lineage: Lineage;
  readonly isKept: boolean;
}

export const nothingHeld = (root: string): Held => ({
  records: [],
  ids: [],
  lineage: lineageOf(root, []),
  isKept: false,
});

export async function readHeld(transaction: Transaction, root: string): Promise<Held> {
  const [near, kept] = await Promise.all([
    transaction.objectStore('games').getAll(IDBKeyRange.bound(root, `${root}${BRANCH}\uffff`)),
    transaction.objectStore('lineages').get(root),
  ]);
  const values = (near as { id: string }[]).filter(({ id }) => rootId(id) === root);
  const records = values.flatMap((value) => parsed(storedSchema, value) ?? []);
  return {
    records,
    ids: values.map(({ id }) => id),
    lineage: lineageOf(root, records, parsed(lineageSchema, kept)),
    isKept: kept !== undefined,
  };
}

export async function keepLineage(
  transaction: Transaction,
  { isKept }: Held,
  lineage: Lineage,
): Promise<void> {
  const lineages = transaction.objectStore('lineages');
  if (!isPlain(lineage)) await lineages.put(packLineage(lineage));
  else if (isKept) await lineages.delete(lineage.id);
}

const follows = (game: Version, record: GameRecord): boolean => covers(game.revisions, revisionsOf(record));
const isSame = (game: Version, record: GameRecord): boolean =>
  contentOf(game) === contentOf(versionOf(record));

/** A line keeps the id that it has here, so that a table which shows it is never given another line. */
function withIds(
  games: readonly Version[],
  held: Held,
  offered: readonly GameRecord[],
): Map<string, Version> {
  const placed = new Map<string, Version>();
  const left = new Set(games);
  const place = (id: string, fits: (game: Version) => boolean): void => {
    const game = placed.has(id) ? undefined : [...left].find(fits);
    if (game && left.delete(game)) placed.set(id, game);
  };
  for (const fits of [isSame, follows, hasLineOf])
    for (const record of held.records) place(record.id, (game) => fits(game, record));
  for (const record of offered)
    if (!held.ids.includes(record.id)) place(record.id, (game) => follows(game, record));
  for (let branch = 1; left.size > 0; branch++) {
    const id = held.lineage.id + (branch > 1 ? `${BRANCH}${branch}` : '');
    if (!held.ids.includes(id)) place(id, () => true);
  }
  return placed;
}

export interface Changes {
  readonly added: readonly GameRecord[];
  readonly updated: readonly GameRecord[];
  readonly removed: readonly GameRecord[];
  /** Those whose clock alone has moved on. */
  readonly timed: readonly GameRecord[];
}

/** Makes the stored records show a lineage. By the new `stamp`, a tab that shows one of them knows that it is behind. */
export async function showLineage(
  transaction: Transaction,
  held: Held,
  lineage: Lineage,
  offered: readonly GameRecord[],
  stamp: Stamp,
): Promise<Changes> {
  const placed = withIds(gamesIn(lineage), held, offered);
  const [added, updated, timed] = [[], [], []] as [StoredRecord[], StoredRecord[], StoredRecord[]];
  for (const [id, game] of placed) {
    const stored = held.records.find((record) => record.id === id);
    if (!stored) added.push({ ...game, id, stamp });
    else if (!isSame(game, stored)) updated.push({ ...game, id, stamp });
    else if (game.elapsedMs > stored.elapsedMs) timed.push({ ...stored, elapsedMs: game.elapsedMs });
  }
  const removed = held.records.filter(({ id }) => !placed.has(id));
  const games = transaction.objectStore('games');
  await Promise.all([
    ...[...added, ...updated, ...timed].map((record) => games.put(packRecord(record))),
    ...removed.map(({ id }) => games.delete(id)),
    keepLineage(transaction, held, lineage),
  ]);
  return { added, updated, removed, timed };
}
