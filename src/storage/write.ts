import * as v from 'valibot';
import { recordSchema, type GameRecord } from '../play/record';
import type { Saved, Write } from '../play/record-store';
import { noteChange, noteUnsent } from './database';
import type { Transaction } from './schema';
import { follows, isSame, readHeld, showLineage, type Held } from './merge/games';
import { join, rootId, versionOf, type Lineage } from './merge/lineage';
import { takeOrder } from './order';
import { ofAnyGame } from './parsed';

/* What a table saves is merged with what is stored, just as a paired device's copy is. So two tabs need no rules of their own. */

export const writeSchema = v.object({
  record: ofAnyGame(recordSchema),
  isChange: v.boolean(),
  key: v.string(),
});

export const lineageAfter = ({ lineage }: Held, record: GameRecord): Lineage =>
  join(lineage.id, [lineage, { versions: [versionOf(record)], deleted: [] }]);

const sameGame = (a: GameRecord, b: GameRecord): boolean =>
  a.status === b.status && a.cursor === b.cursor && a.steps.join() === b.steps.join();

export interface Written extends Saved {
  /** The stored record, if the write has changed its cards or its status. A hint, or a place in a race, does not. */
  readonly played?: GameRecord | undefined;
}

export async function writeRecord(transaction: Transaction, write: Write): Promise<Written> {
  const { id, updatedAt } = write.record;
  const held = await readHeld(transaction, rootId(id));
  // A clock alone brings back nothing that was erased or played past.
  if (!write.isChange && !held.lineage.versions.some((version) => isSame(version, write.record)))
    return { id, hasMore: false };
  const before = held.records.find((one) => one.updatedAt === updatedAt && sameGame(one, write.record));
  const order = before ? before.order : await takeOrder(transaction, updatedAt);
  const record = { ...write.record, ...(order !== undefined && { order }) };
  const [{ shown, added, updated }] = await Promise.all([
    showLineage(transaction, held, lineageAfter(held, record), [record]),
    noteChange(transaction, record),
    noteUnsent(transaction, 'games', id),
  ]);
  const holder = shown.find((one) => follows(one, record));
  if (!holder) return { id, hasMore: false };
  const hasMore = !follows(record, holder);
  const isPlayed = [...added, ...updated].includes(holder) && !held.records.some(sameGame.bind(null, holder));
  return {
    // A line that for now only repeats the start of another keeps its id, so that its table is not whisked along that one.
    ...(hasMore && holder.id !== id && !sameGame(holder, record)
      ? { id, hasMore: false }
      : { id: holder.id, hasMore }),
    played: isPlayed || added.includes(holder) || holder.id !== id ? holder : undefined,
  };
}
