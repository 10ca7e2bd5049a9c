import { seriesOf, type GameRecord } from '../../play/record';
import { covers, revisionsOf } from '../../play/revisions';
import type { Transaction } from '../schema';
import { packRecord, storedSchema } from '../move-list';
import { allParsed, isUnknownGame, parsed } from '../parsed';
import {
  BRANCH,
  completed,
  contentOf,
  isPlain,
  lineageOf,
  lineageSchema,
  packLineage,
  rootId,
  versionOf,
  type Lineage,
  type Version,
} from './lineage';
import { gamesIn, hasLineOf } from './lines';

/** What storage holds of one attempt. */
export interface Held {
  readonly records: readonly GameRecord[];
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
  const records = allParsed(storedSchema, values);
  return {
    records,
    ids: values.map(({ id }) => id),
    lineage: lineageOf(root, records, parsed(lineageSchema, kept)),
    isKept: kept !== undefined,
  };
}

async function keepLineage(transaction: Transaction, { isKept }: Held, lineage: Lineage): Promise<void> {
  const lineages = transaction.objectStore('lineages');
  if (!isPlain(lineage)) await lineages.put(packLineage(lineage));
  else if (isKept) await lineages.delete(lineage.id);
}

export const follows = (game: GameRecord, record: GameRecord): boolean =>
  covers(revisionsOf(game), revisionsOf(record));
export const isSame = (game: Version, record: GameRecord): boolean =>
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
  const isOwnLine = (game: Version, record: GameRecord): boolean =>
    follows(game, record) && hasLineOf(record, game);
  for (const fits of [isSame, isOwnLine, follows, hasLineOf])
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
  /** Every record of the attempt, as it now stands. */
  readonly shown: readonly GameRecord[];
  readonly added: readonly GameRecord[];
  readonly updated: readonly GameRecord[];
  readonly removed: readonly GameRecord[];
  /** Those whose clock alone has moved on, or that get back a field which an earlier release left out. */
  readonly timed: readonly GameRecord[];
}

const hasMoreFields = (one: object, other: object): boolean =>
  Object.keys(one).some((field) => !(field in other) && field !== 'revisions');

/** What it takes for the records that are held to show a lineage. A new line gets the id that it is `offered` under, if that is free. */
export function changesFor(held: Held, lineage: Lineage, offered: readonly GameRecord[]): Changes {
  const placed = withIds(gamesIn(lineage), held, offered);
  const isAsOffered = (id: string, game: Version, record: GameRecord): boolean =>
    isUnknownGame(record) && record.id === id && record.elapsedMs === game.elapsedMs && isSame(game, record);
  const shown = [...placed].map(
    ([id, game]) => offered.find(isAsOffered.bind(null, id, game)) ?? { ...game, id },
  );
  const [added, updated, timed] = [[], [], []] as [GameRecord[], GameRecord[], GameRecord[]];
  for (const game of shown) {
    const stored = held.records.find(({ id }) => id === game.id);
    if (!stored) added.push(game);
    else if (!isSame(versionOf(game), stored)) updated.push(game);
    else if (
      game.elapsedMs > stored.elapsedMs ||
      hasMoreFields(game, stored) ||
      hasMoreFields(game.origin, stored.origin)
    )
      timed.push({ ...completed(stored, game), elapsedMs: Math.max(game.elapsedMs, stored.elapsedMs) });
  }
  return { shown, added, updated, timed, removed: held.records.filter(({ id }) => !placed.has(id)) };
}

/** A series whose current game has become part of another goes on with that. */
async function passOnCurrent(
  transaction: Transaction,
  gone: GameRecord,
  shown: readonly GameRecord[],
): Promise<void> {
  const current = transaction.objectStore('current');
  const heir = shown.find((game) => follows(game, gone));
  const entry = (await current.get(seriesOf(gone))) as { id?: unknown } | undefined;
  if (heir && entry?.id === gone.id) await current.put({ ...entry, id: heir.id });
}

/** Every change to a stored game comes through here, from a table, a deletion, an import or a paired device. */
export async function showLineage(
  transaction: Transaction,
  held: Held,
  lineage: Lineage,
  offered: readonly GameRecord[] = [],
): Promise<Changes> {
  const changes = changesFor(held, lineage, offered);
  const { added, updated, timed, removed } = changes;
  const games = transaction.objectStore('games');
  await Promise.all([
    ...[...added, ...updated, ...timed].map((record) => games.put(packRecord(record))),
    ...removed.map(({ id }) => games.delete(id)),
    ...removed.map((gone) => passOnCurrent(transaction, gone, changes.shown)),
    keepLineage(transaction, held, lineage),
  ]);
  return changes;
}
