import * as v from 'valibot';
import type { DealId } from '../core/deal';
import { dealId, wholeNumber } from '../play/record';
import { noteChange, type Database } from './database';
import type { Transaction } from './schema';
import { parsed } from './parsed';

const accuracySchema = v.object({
  /** Null for a game with no move to judge. */
  percent: v.nullable(v.pipe(wholeNumber, v.maxValue(100))),
  /** When the game ended. One that is taken up again has to be measured again. */
  at: wholeNumber,
});

/** What the statistics know of a deal and its games that takes the solver or the coach some time to work out. */
export const measuresSchema = v.object({
  game: v.string(),
  deal: dealId,
  /** An index into the game's grades, or null if that could not be told. */
  level: v.optional(v.nullable(wholeNumber)),
  /** The coach's own game on the deal. */
  coach: v.optional(v.object({ won: v.boolean(), moves: wholeNumber })),
  /** By the id of a record. */
  accuracy: v.optional(v.record(v.string(), accuracySchema), {}),
});

export type Measures = v.InferOutput<typeof measuresSchema>;

/** Adds to what is stored. A level and the coach's game stay, and of two accuracies the one for the later end does. */
export async function mergeMeasures(transaction: Transaction, incoming: Measures): Promise<void> {
  const measures = transaction.objectStore('measures');
  const stored = parsed(measuresSchema, await measures.get([incoming.game, incoming.deal]));
  const later = Object.entries(incoming.accuracy).filter(
    ([id, { at }]) => at > (stored?.accuracy[id]?.at ?? -1),
  );
  const level = stored?.level ?? incoming.level;
  const coach = stored?.coach ?? incoming.coach;
  await measures.put({
    ...incoming,
    ...stored,
    ...(level !== undefined && { level }),
    ...(coach && { coach }),
    accuracy: { ...stored?.accuracy, ...Object.fromEntries(later) },
  });
}

export async function saveMeasures(database: Database, measures: Measures): Promise<void> {
  await database.write((connection) => {
    const transaction = connection.transaction(['measures', 'changed'], 'readwrite');
    return Promise.all([
      mergeMeasures(transaction, measures),
      noteChange(transaction, measures),
      transaction.done,
    ]);
  });
}

export async function storedLevel(
  database: Database,
  game: string,
  deal: DealId,
): Promise<Measures['level']> {
  return parsed(measuresSchema, await database.read((connection) => connection.get('measures', [game, deal])))
    ?.level;
}
