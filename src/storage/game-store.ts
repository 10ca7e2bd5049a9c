import * as v from 'valibot';
import type { DealId } from '../core/deal';
import type { CalendarDate } from '../play/calendar';
import { attemptOf, RECORD_VERSION, seriesOf, type Attempt, type GameRecord } from '../play/record';
import type { RecordStore, Saved, Write } from '../play/record-store';
import type { Database, Trouble } from './database';
import type { Connection } from './schema';
import { Journal } from './journal';
import { storedSchema } from './move-list';
import { parsed } from './parsed';
import { migrateJournal } from './old-formats';
import { writeRecord, writeSchema } from './write';
import { currentSchema, type Current } from './merge/choice';

/** The stored key of a series is `shelf`. */
export const currentEntry = (attempt: Attempt, since: number): Current & { shelf: string } => ({
  ...attemptOf(attempt),
  shelf: seriesOf(attempt),
  since,
});

export const withoutShelf = (stored: unknown): unknown =>
  Object.fromEntries(Object.entries(stored as object).filter(([field]) => field !== 'shelf'));

const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });

export const troubleWith = (unreadable: unknown): Trouble =>
  v.is(newerSchema, unreadable) ? 'newer' : 'damaged';

const unsavedGames = new Journal('unsaved', writeSchema);
const unsavedChoices = new Journal('current', currentSchema);

const makesCurrent = (write: Write): boolean => write.isChange && write.record.status !== 'given-up';

/** Whether a write that was cut short is later than the choice of the current game. */
const isLater = (write: Write, current: unknown): boolean =>
  !v.is(currentSchema, current) || write.record.updatedAt >= current.since;

/** One transaction, so tabs cannot interleave. */
async function applyWrite(connection: Connection, write: Write, recovering: boolean): Promise<Saved> {
  const transaction = connection.transaction(
    ['games', 'lineages', 'current', 'settings', 'changed', 'unsent'],
    'readwrite',
  );
  const current = transaction.objectStore('current');
  const work = async (): Promise<Saved> => {
    const { played, ...saved } = await writeRecord(transaction, write);
    const entry = played && makesCurrent(write) && currentEntry(played, write.record.updatedAt);
    if (entry && (!recovering || isLater(write, await current.get(entry.shelf)))) await current.put(entry);
    return saved;
  };
  const [saved] = await Promise.all([work(), transaction.done]);
  return saved;
}

/** Resolves to whether the choice was taken. One that was cut short gives way to any later one, too. */
async function applyChoice(
  connection: Connection,
  choice: Current,
  how: 'displacing' | 'yielding' | 'recovering',
): Promise<boolean> {
  const transaction = connection.transaction(['current', 'games'], 'readwrite');
  const current = transaction.objectStore('current');
  const mustYield = async (): Promise<boolean> => {
    const stored = parsed(currentSchema, await current.get(seriesOf(choice)));
    if (!stored) return false;
    if (how === 'recovering' && choice.since < stored.since) return true;
    const record = parsed(storedSchema, await transaction.objectStore('games').get(stored.id));
    return record?.status === 'playing' && record.id !== choice.id;
  };
  const work = async (): Promise<boolean> => {
    if (how !== 'displacing' && (await mustYield())) return false;
    await current.put(currentEntry(choice, choice.since));
    return true;
  };
  const [isTaken] = await Promise.all([work(), transaction.done]);
  return isTaken;
}

/** The records of games, and which one each series opens. A damaged record is left as it is. */
export class GameStore implements RecordStore {
  readonly #database: Database;
  readonly #onRecovered: (() => void) | undefined;
  /** Writes from earlier pages that storage still will not take, oldest first. */
  #stranded: Write[] = [];
  #currentIsUnknown = false;

  /** `onRecovered` hears of each write that `recover` finishes, which its own page could tell nobody of. */
  constructor(database: Database, onRecovered?: () => void) {
    this.#database = database;
    this.#onRecovered = onRecovered;
  }

  /** Finishes the writes of pages that closed too soon. */
  async recover(): Promise<void> {
    await migrateJournal(unsavedGames, (id) =>
      this.#database.read((connection) => connection.get('games', id)),
    );
    for (const write of this.unsaved) {
      // As a read, so that a database which does not answer cannot hold up the table.
      if (await this.#database.read((connection) => applyWrite(connection, write, true))) {
        unsavedGames.strike(write.key, write);
        this.#onRecovered?.();
      } else this.#stranded.push(write);
    }
    for (const choice of unsavedChoices.readAll()) {
      if (
        (await this.#database.read((connection) => applyChoice(connection, choice, 'recovering'))) !==
        undefined
      )
        unsavedChoices.strike(seriesOf(choice), choice);
    }
  }

  /** The writes that storage has not taken, oldest first. */
  get unsaved(): Write[] {
    return unsavedGames.readAll().sort((a, b) => a.record.updatedAt - b.record.updatedAt);
  }

  takeStranded(id: string): Write | undefined {
    const write = this.#stranded.findLast(({ record }) => record.id === id);
    this.#stranded = this.#stranded.filter((other) => other !== write);
    return write;
  }

  async save(write: Write): Promise<Saved | undefined> {
    const isNoted = unsavedGames.note(write.key, write);
    const saved = await this.#database.write(async (connection) =>
      // Another page may have finished it, or erased everything, while this one was frozen.
      isNoted && !unsavedGames.has(write.key)
        ? { id: write.record.id, hasMore: false }
        : applyWrite(connection, write, false),
    );
    if (saved) unsavedGames.strike(write.key, write);
    return saved;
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
  async makeCurrent(attempt: Attempt, since: number, displaces: boolean): Promise<boolean> {
    if (this.#currentIsUnknown) return false;
    const choice = currentEntry(attempt, since);
    unsavedChoices.note(choice.shelf, choice);
    const isTaken = await this.#database.write((connection) =>
      applyChoice(connection, choice, displaces ? 'displacing' : 'yielding'),
    );
    if (isTaken !== undefined) unsavedChoices.strike(choice.shelf, choice);
    return isTaken !== false;
  }

  async get(id: string): Promise<GameRecord | 'unreadable' | undefined> {
    const value = await this.#database.read((connection) => connection.get('games', id));
    return value === undefined ? undefined : (this.#checked(storedSchema, value) ?? 'unreadable');
  }

  ofDeal(game: string, deal: DealId): Promise<GameRecord[]> {
    return this.#indexed('deal', () => IDBKeyRange.only([game, deal]));
  }

  ofDaily(game: string, date?: CalendarDate): Promise<GameRecord[]> {
    return this.#indexed('daily', () => IDBKeyRange.bound([game, date ?? ''], [game, date ?? '~']));
  }

  reportDamage(): void {
    this.#database.report('damaged');
  }

  async #indexed(index: 'deal' | 'daily', range: () => IDBKeyRange): Promise<GameRecord[]> {
    const values = await this.#database.read((connection) =>
      connection.getAllFromIndex('games', index, range()),
    );
    return (values ?? [])
      .flatMap((value) => this.#checked(storedSchema, value) ?? [])
      .sort((a, b) => (b.order ?? b.updatedAt) - (a.order ?? a.updatedAt));
  }

  #checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T | undefined {
    const checked = parsed(schema, value);
    if (value !== undefined && checked === undefined) this.#database.report(troubleWith(value));
    return checked;
  }
}
