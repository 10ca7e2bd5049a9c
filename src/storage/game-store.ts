import * as v from 'valibot';
import { dealNumber, RECORD_VERSION, type Attempt } from '../play/record';
import type { Connection, Database } from './database';
import { noteWrite, strikeWrite, unfinishedWrites } from './journal';
import { changesGame, judgeWrite, storedSchema, type StoredRecord, type Write } from './write';

const attemptSchema = v.object({ id: v.string(), game: v.string(), deal: dealNumber });
const newerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(RECORD_VERSION)) });

/** Resolves to the id that holds the game. One transaction, so tabs cannot interleave. */
async function applyWrite(connection: Connection, write: Write): Promise<string> {
  const transaction = connection.transaction(['games', 'current'], 'readwrite');
  const games = transaction.objectStore('games');
  const work = async (): Promise<string> => {
    let { id } = write.record;
    let verdict = judgeWrite(write, await games.get(id));
    if (verdict === 'fork') {
      id = write.spareId;
      verdict = judgeWrite(write, await games.get(id));
    }
    if (verdict !== 'put') return id;
    await games.put({ ...write.record, id });
    const { game, deal, status } = write.record;
    if (changesGame(write) && status !== 'given-up')
      await transaction.objectStore('current').put({ id, game, deal });
    return id;
  };
  const [id] = await Promise.all([work(), transaction.done]);
  return id;
}

/** The records of games, and which one each game's page opens. A damaged record is left as it is. */
export class GameStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Finishes the writes of pages that closed too soon. */
  async recover(): Promise<void> {
    for (const write of unfinishedWrites()) {
      // As a read, so that a database which does not answer cannot hold up the table.
      if (await this.#database.read((connection) => applyWrite(connection, write))) strikeWrite(write);
    }
  }

  /** Resolves to the id that holds the game, or to nothing if it could not be saved. */
  async save(write: Write): Promise<string | undefined> {
    noteWrite(write);
    const id = await this.#database.write((connection) => applyWrite(connection, write));
    if (id) strikeWrite(write);
    return id;
  }

  async current(game: string): Promise<Attempt | undefined> {
    return this.#checked(
      attemptSchema,
      await this.#database.read((connection) => connection.get('current', game)),
    );
  }

  async makeCurrent({ id, game, deal }: Attempt): Promise<void> {
    await this.#database.write((connection) => connection.put('current', { id, game, deal }));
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

  /** The readable ones among the last `count` records to change, newest first. */
  async recent(game: string, count: number): Promise<StoredRecord[]> {
    const values = await this.#database.read(async (connection) => {
      const found: unknown[] = [];
      const range = IDBKeyRange.bound([game, 0], [game, Infinity]);
      let cursor = await connection.transaction('games').store.index('updated').openCursor(range, 'prev');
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
