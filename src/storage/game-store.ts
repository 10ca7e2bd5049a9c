import * as v from 'valibot';
import {
  attemptOf,
  attemptSchema,
  RECORD_VERSION,
  wholeNumber,
  type Attempt,
  type GameRecord,
} from '../play/record';
import type { Connection, Database } from './database';
import { Journal } from './journal';
import { changesGame, judgeWrite, storedSchema, writeSchema, type StoredRecord, type Write } from './write';

const currentSchema = v.object({ ...attemptSchema.entries, since: wholeNumber });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });

const unsavedGames = new Journal('unsaved', writeSchema);
const unsavedChoices = new Journal('current', currentSchema);

const makesCurrent = (write: Write): boolean => changesGame(write) && write.record.status !== 'given-up';

/** Whether a write that was cut short is later than the choice of the current game. */
const isLater = (write: Write, current: unknown): boolean =>
  !v.is(currentSchema, current) || write.record.updatedAt >= current.since;

/** Resolves to the id that holds the game. One transaction, so tabs cannot interleave. */
async function applyWrite(connection: Connection, write: Write, recovering: boolean): Promise<string> {
  const transaction = connection.transaction(['games', 'current'], 'readwrite');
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
    await games.put({ ...write.record, id });
    const { game, updatedAt } = write.record;
    if (makesCurrent(write) && (!recovering || isLater(write, await current.get(game)))) {
      await current.put({ ...attemptOf(write.record), id, since: updatedAt });
    }
    return id;
  };
  const [id] = await Promise.all([work(), transaction.done]);
  return id;
}

/** The records of games, and which one each game's page opens. A damaged record is left as it is. */
export class GameStore {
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
  }

  /** A game's latest moves, if they are only in the journal. Whoever takes them goes on saving them. */
  takeStranded(id: string): Write | undefined {
    const write = this.#stranded.findLast(({ record }) => record.id === id);
    this.#stranded = this.#stranded.filter((other) => other !== write);
    return write;
  }

  /** Resolves to the id that holds the game, or to nothing if it could not be saved. */
  async save(write: Write): Promise<string | undefined> {
    unsavedGames.note(write.spareId, write);
    const id = await this.#database.write((connection) => applyWrite(connection, write, false));
    if (id) unsavedGames.strike(write.spareId, write);
    return id;
  }

  async current(game: string): Promise<Attempt | undefined> {
    const read = await this.#database.read(async (connection) => ({
      value: await connection.get('current', game),
    }));
    this.#currentIsUnknown = !read;
    const stored = this.#checked(currentSchema, read?.value);
    const noted = unsavedChoices.read(game);
    const chosen = noted && noted.since >= (stored?.since ?? 0) ? noted : stored;
    const stranded = this.#stranded.findLast((write) => write.record.game === game && makesCurrent(write));
    return stranded && isLater(stranded, chosen) ? stranded.record : chosen;
  }

  /** A game that could not be read is not displaced by its stand-in, unless that is played. */
  async makeCurrent(attempt: Attempt, since: number): Promise<void> {
    if (this.#currentIsUnknown) return;
    const choice = { ...attemptOf(attempt), since };
    unsavedChoices.note(choice.game, choice);
    if (await this.#database.write((connection) => connection.put('current', choice)))
      unsavedChoices.strike(choice.game, choice);
  }

  /** `unreadable` tells a record that cannot be used from one that does not exist. */
  async get(id: string): Promise<StoredRecord | 'unreadable' | undefined> {
    const value = await this.#database.read((connection) => connection.get('games', id));
    return value === undefined ? undefined : (this.#checked(storedSchema, value) ?? 'unreadable');
  }

  /** Newest first. */
  async ofDeal(game: string, deal: number): Promise<StoredRecord[]> {
    const values = await this.#database.read((connection) =>
      connection.getAllFromIndex('games', 'deal', [game, deal]),
    );
    return (values ?? [])
      .flatMap((value) => this.#checked(storedSchema, value) ?? [])
      .sort((a, b) => b.updatedAt - a.updatedAt);
  }

  /** The readable ones among the last `count` records to change to a status, newest first. */
  async latest(game: string, status: GameRecord['status'], count: number): Promise<StoredRecord[]> {
    const values = await this.#database.read(async (connection) => {
      const found: unknown[] = [];
      const range = IDBKeyRange.bound([game, status, 0], [game, status, Infinity]);
      let cursor = await connection.transaction('games').store.index('status').openCursor(range, 'prev');
      while (cursor && found.push(cursor.value) < count) cursor = await cursor.continue();
      return found;
    });
    return (values ?? []).filter((value) => v.is(storedSchema, value));
  }

  reportDamage(): void {
    this.#database.report('damaged');
  }

  #checked<T>(schema: v.GenericSchema<T>, value: unknown): T | undefined {
    if (value === undefined || v.is(schema, value)) return value;
    this.#database.report(v.is(newerSchema, value) ? 'newer' : 'damaged');
    return undefined;
  }
}
