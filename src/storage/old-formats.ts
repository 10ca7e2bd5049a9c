import * as v from 'valibot';
import { recordSchema, wholeNumber, type GameRecord } from '../play/record';
import type { Write } from '../play/record-store';
import { revisionsOf } from '../play/revisions';
import { Journal } from './journal';
import type { Choice } from './merge/choice';
import { storedSchema } from './move-list';
import { allParsed, isKnownGame, parsed } from './parsed';
import type { Transaction } from './schema';

/*
 * What earlier releases wrote is converted where it comes in: by the database's migration, from the journal, or from a
 * backup or a paired device. No other code knows these forms.
 */

/** The first release did not note when a race ended, so playing on could have turned its loss into a win. */
export const withConcession = <T extends Pick<GameRecord, 'origin' | 'status'>>(record: T): T =>
  record.origin.kind === 'race' && !record.origin.until && record.status === 'given-up' && isKnownGame(record)
    ? { ...record, origin: { ...record.origin, conceded: true } }
    : record;

/** The setting `grade` was the level of SpiderCells. It gives way to any that was chosen since. */
export const asGrades = (choice: Choice): Choice =>
  choice.name === 'grade' ? { name: 'grades', part: 'spidercells', value: choice.value, order: 0 } : choice;

export const withGrades = ({ grade, ...settings }: Record<string, unknown>): Record<string, unknown> =>
  v.is(wholeNumber, grade)
    ? { ...settings, grades: { spidercells: grade, ...(settings['grades'] as object | undefined) } }
    : settings;

/** With the lowest order, since the player did not make this choice now. */
export const inferChoice = (
  transaction: Transaction,
  choice: Omit<Choice, 'order'>,
  setting: unknown,
): Promise<unknown> =>
  Promise.all([
    transaction.objectStore('choices').put({ ...choice, order: 0 }),
    transaction.objectStore('settings').put(setting, choice.name),
  ]);

/** Before the setting `lastGame`, only the latest current game told which that was. The default is not stored. */
export async function inferLastGame(transaction: Transaction): Promise<void> {
  if (await transaction.objectStore('settings').getKey('lastGame')) return;
  const current = await transaction.objectStore('current').getAll();
  const entries = allParsed(v.object({ game: v.string(), since: wholeNumber }), current).filter(isKnownGame);
  const value = entries.sort((a, b) => b.since - a.since)[0]?.game;
  if (value && value !== 'spidercells')
    await inferChoice(transaction, { name: 'lastGame', part: '', value }, value);
}

/* Up to version 6 of the database, a write in the journal named the record that it followed by a stamp. */

const stampSchema = v.object({ writer: v.string(), revision: wholeNumber });
const stampedSchema = v.object({ ...storedSchema.entries, stamp: stampSchema });
const noteSchema = v.object({
  record: v.object({ ...recordSchema.entries, stamp: stampSchema }),
  base: v.nullable(stampSchema),
  spareId: v.string(),
});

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
  return { record: withConcession({ ...record, revisions }), isChange, key: spareId };
}

/** Each note is written again in its own place. */
export async function migrateJournal(
  journal: Journal<Write>,
  read: (id: string) => Promise<unknown>,
): Promise<void> {
  for (const note of stampedNotes.readAll()) {
    const stored = await read(note.record.id);
    journal.note(note.spareId, writeOf(note, stored));
  }
}
