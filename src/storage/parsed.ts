import * as v from 'valibot';
import { GAME_IDS } from '../games/compiled/ids';

/*
 * A backup or a paired device may bring games of a later release. They cannot be replayed here, so they are stored,
 * merged and passed on as they came, and whatever shows or counts entries leaves them out.
 */

/** Whether an entry belongs to a game that this release does not know. */
export function isUnknownGame(entry: unknown): boolean {
  const { game, puzzle } = (entry ?? {}) as { game?: unknown; puzzle?: { game?: unknown } | null };
  const id = game ?? puzzle?.game;
  return typeof id === 'string' && !GAME_IDS.includes(id) && /^[\w-]{1,64}$/.test(id);
}

export const isKnownGame = (entry: unknown): boolean => !isUnknownGame(entry);

/** A later game may have other values in these, and no merge depends on them. */
const OPEN_FIELDS: readonly unknown[] = ['version', 'deal', 'kind', 'goal', 'rating'];

const isLaterValue = ({ path, input }: v.BaseIssue<unknown>): boolean =>
  OPEN_FIELDS.includes(path?.at(-1)?.key) && ['string', 'number'].includes(typeof input);

const untouched = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.pipe(
    v.custom<Record<string, unknown>>(isUnknownGame),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const { output, issues = [] } = v.safeParse(schema, value);
      for (const issue of issues) if (!isLaterValue(issue)) addIssue(issue.path && { path: issue.path });
      // From the schema come only defaults, and lists of moves that it has split.
      const read = Object.entries(output as object).filter(([field]) => typeof value[field] !== 'object');
      return { ...value, ...Object.fromEntries(read) } as T;
    }),
  );

/** The same schema, except that an unknown game's entry keeps all its fields, in their order. */
export const ofAnyGame = <T>(schema: v.GenericSchema<unknown, T>): v.GenericSchema<unknown, T> =>
  v.lazy((value) => (isUnknownGame(value) ? untouched(schema) : schema));

/** The value as a schema reads it, or nothing if it does not fit. */
export function parsed<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
  const result = v.safeParse(isUnknownGame(value) ? untouched(schema) : schema, value);
  return result.success ? result.output : undefined;
}

/** Those of some values that fit. */
export const allParsed = <T>(schema: v.GenericSchema<unknown, T>, values: readonly unknown[] = []): T[] =>
  values.flatMap((value) => parsed(schema, value) ?? []);
