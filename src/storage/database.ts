import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

/** Values are `unknown` because whatever is read back is checked before it is believed. */
interface Schema extends DBSchema {
  games: {
    key: string;
    value: unknown;
    indexes: { deal: [string, number]; status: [string, string, number] };
  };
  current: { key: string; value: unknown };
  deals: { key: [string, number]; value: unknown };
  settings: { key: string; value: unknown };
}

export type Connection = IDBPDatabase<Schema>;

export type Trouble = 'blocked' | 'full' | 'newer' | 'damaged';

const NAME = 'spidercells';
const VERSION = 1;

/** Some browsers never answer a request to open. A player should not wait on that. */
const READ_PATIENCE_MS = 4000;

function migrate(connection: Connection, fromVersion: number): void {
  if (fromVersion < 1) {
    const games = connection.createObjectStore('games', { keyPath: 'id' });
    games.createIndex('deal', ['game', 'deal']);
    games.createIndex('status', ['game', 'status', 'updatedAt']);
    connection.createObjectStore('current', { keyPath: 'game' });
    connection.createObjectStore('deals', { keyPath: ['game', 'deal'] });
    connection.createObjectStore('settings');
  }
}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

/** IndexedDB that never throws: work that fails is reported as trouble and yields nothing. */
export class Database {
  readonly report: (trouble: Trouble) => void;
  #connection: Promise<Connection> | undefined;
  #unresponsive = false;

  constructor(report: (trouble: Trouble) => void) {
    this.report = report;
  }

  async write<T>(work: (connection: Connection) => Promise<T>): Promise<T | undefined> {
    try {
      // Safari drops connections in the background, so a failure gets one more try on a new one.
      const result = await this.#attempt(work).catch(() => this.#attempt(work));
      this.#unresponsive = false;
      return result;
    } catch (error) {
      this.report(troubleOf(error));
      return undefined;
    }
  }

  /** Like `write`, but it does not wait for ever. */
  async read<T>(work: (connection: Connection) => Promise<T>): Promise<T | undefined> {
    if (this.#unresponsive) return undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const patience = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => {
        this.#unresponsive = true;
        this.report('blocked');
        resolve(undefined);
      }, READ_PATIENCE_MS);
    });
    const result = await Promise.race([this.write(work), patience]);
    clearTimeout(timer);
    return result;
  }

  async #attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = (this.#connection ??= this.#open());
    try {
      return await work(await connection);
    } catch (error) {
      if (connection === this.#connection) this.#disconnect();
      throw error;
    }
  }

  async #open(): Promise<Connection> {
    const disconnect = (): void => {
      this.#disconnect();
    };
    return openDB<Schema>(NAME, VERSION, { upgrade: migrate, blocking: disconnect, terminated: disconnect });
  }

  #disconnect(): void {
    this.#connection?.then(
      (connection) => {
        connection.close();
      },
      () => undefined,
    );
    this.#connection = undefined;
  }
}
