import * as v from 'valibot';
import { wholeNumber } from '../play/record';
import type { Write } from '../play/record-store';
import { revisionsOf } from '../play/revisions';
import type { Database } from './database';
import { Journal } from './journal';
import { storedSchema } from './move-list';
import { parsed } from './parsed';

/* The migration of the journal. Up to version 6 of the database, a write named the record that it followed by a stamp. */

const stampSchema = v.object({ writer: v.string(), revision: wholeNumber });
const stampedSchema = v.object({ ...storedSchema.entries, stamp: stampSchema });
const noteSchema = v.object({ record: stampedSchema, base: v.nullable(stampSchema), spareId: v.string() });

const stampedNotes = new Journal('unsaved', noteSchema);

function writeOf(
  { record: { stamp, ...record }, base, spareId }: v.InferOutput<typeof noteSchema>,
  stored: unknown,
): Write {
  const isBase = ({ writer, revision }: typeof stamp): boolean =>
    writer === base?.writer && revision === base.revision;
  const before = parsed(stampedSchema, stored);
  const isFollowed = before && (isBase(before.stamp) || before.stamp.writer === stamp.writer);
  const isChange = !isBase(stamp);
  const seen = isFollowed ? revisionsOf(before) : record.revisions;
  const revisions = { ...seen, ...(isChange && { [stamp.writer.slice(0, 8)]: stamp.revision }) };
  return { record: { ...record, revisions }, isChange, key: spareId };
}

/** Each note is written again in its own place. */
export async function migrateJournal(database: Database, journal: Journal<Write>): Promise<void> {
  for (const note of stampedNotes.readAll()) {
    const stored = await database.read((connection) => connection.get('games', note.record.id));
    journal.note(note.spareId, writeOf(note, stored));
  }
}
