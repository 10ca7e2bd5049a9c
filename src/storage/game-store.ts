import * as v from 'valibot';
import type { CalendarDate } from '../play/calendar';
import {
  attemptOf,
  attemptSchema,
  RECORD_VERSION,
  seriesOf,
  wholeNumber,
  type Attempt,
} from '../play/record';
import type { RecordStore, StoredRecord, Write } from '../play/record-store';
import { noteChange, type Connection, type Database, type Trouble } from './database';
import { Journal } from './journal';
import { packRecord } from './move-list';
import { parsed } from './parsed';
import { changesGame, judgeWrite, storedSchema, writeSchema } from './write';

export const currentSchema = v.object({ ...attemptSchema.entries, since: wholeNumber });
export type Current = v.InferOutput<typeof currentSchema>;

/** The stored key of a series is `shelf`. */
export const currentEntry = (attempt: Attempt, since: number): Current & { shelf: string } => ({
  ...attemptOf(attempt),
  shelf: seriesOf(attempt),
  since,
});

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });

export const troubleWith = (unreadable: unknown): Trouble =>
  v.is(newerSchema, unreadable) ? 'newer' : 'damaged';

const unsavedGames = new Journal('unsaved', writeSchema);
const unsavedChoices = new Journal('current', currentSchema);

const makesCurrent = (write: Write): boolean => changesGame(write) && write.record.status !== 'given-up';

/** Whether a write that was cut short is later than the choice of the current game. */
const isLater = (write: Write, current: unknown): boolean =>
  !v.is(currentSchema, current) || write.record.updatedAt >= current.since;

/** Resolves to the id that holds the game. One transaction, so tabs cannot interleave. */
async function applyWrite(connection: Connection, write: Write, recovering: boolean): Promise<string> {
  const transaction = connection.transaction(['games', 'current', 'changed'], 'readwrite');
  const games = transaction.objectStore('games');
  const current = transaction.objectStore('current');
  const work = async (): Promise<string> => {
    let { id } = write.record;
    let verdict = judgeWrite(write, await games.get(id));
    if (verdict === 'fork') {
      id = write.spareId;
      verdict = judgeWrite(write, await games.get(id));
    }
    if (verdict !== 'put') return id;
    await Promise.all([
      games.put(packRecord({ ...write.record, id })),
      noteChange(transaction, write.record),
    ]);
    const entry = currentEntry({ ...write.record, id }, write.record.updatedAt);
    if (makesCurrent(write) && (!recovering || isLater(write, await current.get(entry.shelf))))
      await current.put(entry);
    return id;
  };
  const [id] = await Promise.all([work(), transaction.done]);
  return id;
}

async function applyChoice(connection: Connection, choice: Current): Promise<true> {
  const { store, done } = connection.transaction('current', 'readwrite');
  const work = async (): Promise<void> => {
    const stored = await store.get(seriesOf(choice));
    if (!v.is(currentSchema, stored) || choice.since >= stored.since)
      await store.put(currentEntry(choice, choice.since));
  };
  await Promise.all([work(), done]);
  return true;
}

/** The records of games, and which one each series opens. A damaged record is left as it is. */
export class GameStore implements RecordStore {
  readonly #database: Database;
  /** Writes from earlier pages that storage still will not take, oldest first. */
  #stranded: Write[] = [];
  #currentIsUnknown = false;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Finishes the writes of pages that closed too soon. */
  async recover(): Promise<void> {
    for (const write of unsavedGames.readAll().sort((a, b) => a.record.updatedAt - b.record.updatedAt)) {
      // As a read, so that a database which does not answer cannot hold up the table.
      if (await this.#database.read((connection) => applyWrite(connection, write, true)))
        unsavedGames.strike(write.spareId, write);
      else this.#stranded.push(write);
    }
    for (const choice of unsavedChoices.readAll()) {
      if (await this.#database.read((connection) => applyChoice(connection, choice)))
        unsavedChoices.strike(seriesOf(choice), choice);
    }
  }

  takeStranded(id: string): Write | undefined {
    const write = this.#stranded.findLast(({ record }) => record.id === id);
    this.#stranded = this.#stranded.filter((other) => other !== write);
    return write;
  }

  async save(write: Write): Promise<string | undefined> {
    unsavedGames.note(write.spareId, write);
    const id = await this.#database.write((connection) => applyWrite(connection, write, false));
    if (id) unsavedGames.strike(write.spareId, write);
    return id;
  }

  async current(series: string): Promise<Attempt | undefined> {
    const read = await this.#database.read(async (connection) => ({
      value: await connection.get('current', series),
    }));
    this.#currentIsUnknown = !read;
    const stored = this.#checked(currentSchema, read?.value);
    const noted = unsavedChoices.read(series);
    const chosen = noted && noted.since >= (stored?.since ?? 0) ? noted : stored;
    const stranded = this.#stranded.findLast(
      (write) => seriesOf(write.record) === series && makesCurrent(write),
    );
    return stranded && isLater(stranded, chosen) ? stranded.record : chosen;
  }

  /** A game that could not be read is not displaced by its stand-in, unless that is played. */
  async makeCurrent(attempt: Attempt, since: number): Promise<void> {
    if (this.#currentIsUnknown) return;
    const choice = currentEntry(attempt, since);
    unsavedChoices.note(choice.shelf, choice);
    if (await this.#database.write((connection) => connection.put('current', choice)))
      unsavedChoices.strike(choice.shelf, choice);
  }

  async get(id: string): Promise<StoredRecord | 'unreadable' | undefined> {
    const value = await this.#database.read((connection) => connection.get('games', id));
    return value === undefined ? undefined : (this.#checked(storedSchema, value) ?? 'unreadable');
  }

  ofDeal(game: string, deal: number): Promise<StoredRecord[]> {
    return this.#indexed('deal', () => IDBKeyRange.only([game, deal]));
  }

  ofDaily(game: string, date?: CalendarDate): Promise<StoredRecord[]> {
    return this.#indexed('daily', () => IDBKeyRange.bound([game, date ?? ''], [game, date ?? '~']));
  }

  reportDamage(): void {
    this.#database.report('damaged');
  }

  async #indexed(index: 'deal' | 'daily', range: () => IDBKeyRange): Promise<StoredRecord[]> {
    const values = await this.#database.read((connection) =>
      connection.getAllFromIndex('games', index, range()),
    );
    return (values ?? [])
      .flatMap((value) => this.#checked(storedSchema, value) ?? [])
      .sort((a, b) => b.updatedAt - a.updatedAt);
  }

  #checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
    const checked = parsed(schema, value);
    if (value !== undefined && checked === undefined) this.#database.report(troubleWith(value));
    return checked;
  }
}
