import * as v from 'valibot';
import { recordSchema, revisionsSchema, type GameRecord } from '../../play/record';
import { revisionsOf, type Revisions } from '../../play/revisions';
import { moveList, packRecord } from '../move-list';

/* All that is known of one attempt, on any device. Joining two gives the same in any order, any number of times. */

export const lineageSchema = v.object({
  id: v.string(),
  /** The latest record of each way in which it was played on. */
  versions: v.array(v.object({ ...recordSchema.entries, steps: moveList(','), revisions: revisionsSchema })),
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

/** Whether `later` has every change that `earlier` has. */
export const covers = (later: Revisions, earlier: Revisions): boolean =>
  Object.entries(earlier).every(([writer, count]) => count <= (later[writer] ?? 0));

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

function union(all: readonly Revisions[]): Revisions {
  const entries = all.flatMap((revisions) => Object.entries(revisions));
  return Object.fromEntries(entries.sort(([a, m], [b, n]) => byText(a, b) || m - n));
}

export const versionOf = (record: GameRecord): Version => ({
  ...v.parse(recordSchema, record),
  id: rootId(record.id),
  revisions: union([revisionsOf(record)]),
});

/** The clock of a game that is only being looked at runs on, and that is no change to it. */
export const contentOf = ({ revisions, ...record }: Version): string =>
  JSON.stringify([{ ...record, elapsedMs: 0 }, revisions]);

/** In one order, and of those with one text only the last. */
const distinct = <T>(values: readonly T[], textOf: (value: T) => string): T[] =>
  values.length < 2
    ? [...values]
    : [...new Map(values.map((value) => [textOf(value), value]))]
        .sort(([a], [b]) => byText(a, b))
        .map(([, value]) => value);

export function join(id: string, parts: readonly Omit<Lineage, 'id'>[]): Lineage {
  const played = parts.flatMap(({ versions }) => versions).sort((a, b) => a.elapsedMs - b.elapsedMs);
  const deleted = parts.flatMap((part) => part.deleted).map((revisions) => union([revisions]));
  const all = [...played.map(({ revisions }) => revisions), ...deleted];
  const isLatest = (one: Revisions): boolean =>
    !all.some((other) => covers(other, one) && !covers(one, other));
  const isAlive = ({ revisions }: Version): boolean =>
    isLatest(revisions) && !deleted.some((deletion) => covers(deletion, revisions));
  return {
    id,
    versions: distinct(played.filter(isAlive), contentOf),
    deleted: distinct(deleted.filter(isLatest), JSON.stringify),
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

const lineOf = ({ steps }: GameRecord): string => `${steps.join(' ')} `;

/** Whether a record has every move of another. */
export const hasLineOf = (whole: GameRecord, part: GameRecord): boolean =>
  whole.game === part.game && whole.deal === part.deal && lineOf(whole).startsWith(lineOf(part));

const fullestFirst = (a: Version, b: Version): number =>
  Number(b.status === 'won') - Number(a.status === 'won') ||
  lineOf(b).length - lineOf(a).length ||
  b.undos - a.undos ||
  b.updatedAt - a.updatedAt;

const withMarksOf = (whole: Version, part: Version): Version =>
  versionOf({
    ...whole,
    origin: { ...part.origin, ...whole.origin },
    hints: Math.max(whole.hints, part.hints),
    assisted: whole.assisted || part.assisted,
    revisions: union([whole.revisions, part.revisions]),
  });

/** The games that a player sees. A version whose every move is in another is no game of its own. */
export function gamesIn({ versions }: Lineage): Version[] {
  const games: Version[] = [];
  for (const version of [...versions].sort(fullestFirst)) {
    const at = games.findIndex((game) => hasLineOf(game, version));
    const holder = games[at];
    if (holder) games[at] = withMarksOf(holder, version);
    else games.push(version);
  }
  return games;
}
