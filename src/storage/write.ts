import * as v from 'valibot';
import { recordSchema, wholeNumber, type GameRecord } from '../play/record';
import { moveList } from './move-list';

/** Who last changed a stored game, and how many changes they had made by then. */
const stampSchema = v.object({ writer: v.string(), revision: wholeNumber });
export type Stamp = v.InferOutput<typeof stampSchema>;

export const storedSchema = v.object({ ...recordSchema.entries, steps: moveList(','), stamp: stampSchema });
export type StoredRecord = v.InferOutput<typeof storedSchema>;

export const writeSchema = v.object({
  record: storedSchema,
  /** The stamp that the writer last saw in storage. */
  base: v.nullable(stampSchema),
  /** The id to save under if another tab has changed the game since. */
  spareId: v.string(),
});
export type Write = v.InferOutput<typeof writeSchema>;

export const sameStamp = (a: Stamp | null, b: Stamp | null): boolean =>
  a?.writer === b?.writer && a?.revision === b?.revision;

/** False when only the clock has moved on. */
export const changesGame = ({ record, base }: Write): boolean => !sameStamp(record.stamp, base);

export const sameGame = (a: GameRecord, b: GameRecord): boolean =>
  a.status === b.status && a.cursor === b.cursor && a.steps.join() === b.steps.join();

/** What to do with a write, given what is stored under its id. Another tab's work is never overwritten. */
export function judgeWrite(write: Write, existing: unknown): 'put' | 'skip' | 'fork' {
  if (existing === undefined) return changesGame(write) ? 'put' : 'skip';
  const stored = v.safeParse(storedSchema, existing);
  if (stored.success && sameStamp(stored.output.stamp, write.base)) return 'put';
  if (!changesGame(write)) return 'skip';
  if (!stored.success) return 'fork';
  const { writer, revision } = stored.output.stamp;
  if (writer === write.record.stamp.writer) return revision <= write.record.stamp.revision ? 'put' : 'skip';
  return sameGame(stored.output, write.record) ? 'skip' : 'fork';
}
