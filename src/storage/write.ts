import * as v from 'valibot';
import { recordSchema, wholeNumber, type GameRecord } from '../play/record';
import { sameStamp, type StoredRecord, type Write } from '../play/record-store';
import { revisionsOf } from '../play/revisions';
import { moveList } from './move-list';

const stampSchema = v.object({ writer: v.string(), revision: wholeNumber });

export const storedSchema = v.object({ ...recordSchema.entries, steps: moveList(','), stamp: stampSchema });

export const writeSchema = v.object({
  record: storedSchema,
  base: v.nullable(stampSchema),
  spareId: v.string(),
});

/** False when only the clock has moved on. */
export const changesGame = ({ record, base }: Write): boolean => !sameStamp(record.stamp, base);

/** The record that a write leaves under an id. It follows from the one that was there `before`, whatever the writer last saw. */
export function recordAfter(write: Write, id: string, before: GameRecord | undefined): StoredRecord {
  const { writer, revision } = write.record.stamp;
  const change = changesGame(write) && { [writer.slice(0, 8)]: revision };
  return { ...write.record, id, revisions: { ...(before && revisionsOf(before)), ...change } };
}

export const sameGame = (a: GameRecord, b: GameRecord): boolean =>
  a.status === b.status && a.cursor === b.cursor && a.steps.join() === b.steps.join();

/** Whether one copy of a game has every move of another, and all its marks of help. */
const holds = (whole: GameRecord, part: GameRecord): boolean =>
  part.steps.every((step, index) => step === whole.steps[index]) &&
  whole.hints >= part.hints &&
  (whole.assisted || !part.assisted);

/** What to do with a write, given what is stored under its id. Another tab's moves are never overwritten. */
export function judgeWrite(write: Write, existing: unknown): 'put' | 'skip' | 'fork' {
  if (existing === undefined) return changesGame(write) ? 'put' : 'skip';
  const stored = v.safeParse(storedSchema, existing);
  if (stored.success && sameStamp(stored.output.stamp, write.base)) return 'put';
  if (!changesGame(write)) return 'skip';
  if (!stored.success) return 'fork';
  const { writer, revision } = stored.output.stamp;
  if (writer === write.record.stamp.writer) return revision <= write.record.stamp.revision ? 'put' : 'skip';
  const [theirs, ours] = [stored.output, write.record];
  if (sameGame(theirs, ours)) return 'skip';
  const mayReplace = holds(ours, theirs) && theirs.status !== 'won';
  if (holds(theirs, ours)) return mayReplace && ours.updatedAt >= theirs.updatedAt ? 'put' : 'skip';
  return mayReplace ? 'put' : 'fork';
}
