import * as v from 'valibot';
import { recordSchema, revisionsSchema, type GameRecord } from '../../play/record';
import { covers, coversMoves, revisionsOf, type Revisions } from '../../play/revisions';
import { packRecord, storedSchema } from '../move-list';
import { isUnknownGame, ofAnyGame } from '../parsed';

/* All that is known of one attempt, on any device. Joining two gives the same in any order, any number of times. */

export const lineageSchema = v.object({
  id: v.string(),
  /** The latest record of each way in which it was played on. */
  versions: v.array(ofAnyGame(v.object({ ...storedSchema.entries, revisions: revisionsSchema }))),
  /** The revisions at which it was deleted. */
  deleted: v.array(revisionsSchema),
});

export type Lineage = v.InferOutput<typeof lineageSchema>;
export type Version = Lineage['versions'][number];

export const packLineage = (lineage: Lineage): object => ({
  ...lineage,
  versions: lineage.versions.map(packRecord),
});

export const BRANCH = '~';

/** The id of a record's lineage. A second line of one attempt has more after it. */
export const rootId = (id: string): string => id.split(BRANCH, 1)[0] ?? id;

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export function union(all: readonly Revisions[]): Revisions {
  const entries = all.flatMap((revisions) => Object.entries(revisions));
  return Object.fromEntries(entries.sort(([a, m], [b, n]) => byText(a, b) || m - n));
}

export const versionOf = (record: GameRecord): Version => ({
  ...(isUnknownGame(record) ? record : v.parse(recordSchema, record)),
  id: rootId(record.id),
  revisions: union([revisionsOf(record)]),
});

/**
 * What tells two versions apart. The clock of a game that is only being looked at runs on, which is no change to it. And a
 * device with an earlier release passes a record on without the fields that it does not know.
 */
export function contentOf(version: Version): string {
  const known = isUnknownGame(version) ? (v.safeParse(recordSchema, version).output as Version) : version;
  const { revisions, ...record } = known;
  const origin = { ...record.origin, fairMoves: undefined };
  return JSON.stringify([
    { ...record, origin, elapsedMs: 0, startedZone: undefined, order: undefined, wentBack: undefined },
    revisions,
  ]);
}

/** A copy of a record, with whatever it lacks taken from another that has the same content. */
export const completed = <T extends GameRecord>(copy: T, other: T): T => ({
  ...other,
  ...copy,
  origin: { ...other.origin, ...copy.origin },
});

/** In one order, with those of one text made into one. */
function distinct<T extends object>(
  values: readonly T[],
  textOf: (value: T) => string,
  merge?: (later: T, earlier: T) => T,
): T[] {
  if (values.length < 2) return [...values];
  const found = new Map<string, T>();
  for (const value of values) {
    const text = textOf(value);
    const earlier = found.get(text);
    found.set(text, earlier && merge ? merge(value, earlier) : value);
  }
  return [...found].sort(([a], [b]) => byText(a, b)).map(([, value]) => value);
}

/** Only a move that the deleting device never saw outlives a deletion. A hint on an old copy does not. */
export const isDeleted = (deleted: readonly Revisions[], revisions: Revisions): boolean =>
  deleted.some((deletion) => coversMoves(deletion, revisions));

const isLatestOf = (all: readonly Revisions[], one: Revisions): boolean =>
  !all.some((other) => covers(other, one) && !covers(one, other));

export function join(id: string, parts: readonly Omit<Lineage, 'id'>[]): Lineage {
  const played = parts.flatMap(({ versions }) => versions).sort((a, b) => a.elapsedMs - b.elapsedMs);
  const deleted = parts.flatMap((part) => part.deleted).map((revisions) => union([revisions]));
  const all = played.map(({ revisions }) => revisions);
  const isAlive = ({ revisions }: Version): boolean =>
    isLatestOf(all, revisions) && !isDeleted(deleted, revisions);
  return {
    id,
    versions: distinct(played.filter(isAlive), contentOf, completed),
    deleted: distinct(deleted.filter(isLatestOf.bind(null, deleted)), JSON.stringify),
  };
}

/** From the records of one attempt, and the lineage that was kept beside them if they do not tell it all. */
export function lineageOf(id: string, records: readonly GameRecord[], kept?: Lineage): Lineage {
  const { versions = [], deleted = [] } = kept ?? {};
  const known = union([...versions.map(({ revisions }) => revisions), ...deleted]);
  // A record with no change of its own only shows what is kept.
  const changed = records.filter((record) => !covers(known, revisionsOf(record)));
  return join(id, [{ versions: [...versions, ...changed].map(versionOf), deleted }]);
}

/** Whether one record says all that there is to say. */
export const isPlain = ({ versions, deleted }: Lineage): boolean => versions.length + 2 * deleted.length < 2;
