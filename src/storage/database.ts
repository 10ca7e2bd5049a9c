import { openDB, unwrap } from 'idb';
import type { Deal } from '../play/settings';
import { migrate, VERSION } from './migrations';
import { untilPageIsLive, watchTransactions } from './page-cache';
import type { Connection, Schema, Transaction } from './schema';

export type Trouble = 'blocked' | 'full' | 'newer' | 'damaged';

const NAME = 'spidercells';

/** Some browsers never answer a request to open. A player should not wait on that. */
const READ_PATIENCE_MS = 4000;

/** When Safari has lost its storage process, a new one takes a moment to start. */
const REOPEN_AFTER_MS = [0, 250, 1000];

const SILENCE = Symbol();

/** Every change that travels writes to one of these. */
const PASSED_ON = ['unsent', 'settings', 'current'];

/** Goes with every change that a paired device should hear of. If there are too many, the latest go first. */
export const noteUnsent = async (
  transaction: Transaction,
  store: 'games' | 'choices' | 'challenges' | 'tries' | 'mistakes',
  key: IDBValidKey,
  at = Date.now(),
): Promise<unknown> => transaction.objectStore('unsent').put(at, [store, key]);

/** Goes with every write of a record, or of a deal's facts or measures, so that `history.ts` summarises that deal again. */
export const noteChange = async (transaction: Transaction, { game, deal }: Deal): Promise<unknown> =>
  transaction.objectStore('changed').put(true, [game, deal]);

const nameOf = (error: unknown): string => (error instanceof DOMException ? error.name : '');

function troubleOf(error: unknown): Trouble {
  const name = nameOf(error);
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'blocked';
}

/** IndexedDB that never throws: work that fails is reported as trouble and yields nothing. */
export class Database {
  readonly report: (trouble: Trouble) => void;
  /** Hears when this has stored something that a paired device may want. */
  onWritten: (() => void) | undefined;
  #connection: Promise<Connection> | undefined;
  #unresponsive = false;
  #answers = 0;
  #hasOpened = false;

  constructor(report: (trouble: Trouble) => void) {
    this.report = report;
  }

  async write<T>(work: (connection: Connection) => Promise<T>): Promise<T | undefined> {
    try {
      const result = await this.#persevere(work);
      this.#unresponsive = false;
      this.#answers++;
      return result;
    } catch (error) {
      this.report(troubleOf(error));
      return undefined;
    }
  }

  /** Like `write`, but it does not wait for ever. */
  async read<T>(work: (connection: Connection) => Promise<T>): Promise<T | undefined> {
    if (this.#unresponsive) return undefined;
    let result = await this.#patiently(work);
    if (result === SILENCE && this.#hasOpened) {
      // A lost connection may say nothing at all.
      this.#disconnect();
      result = await this.#patiently(work);
    }
    if (result !== SILENCE) return result;
    this.#unresponsive = true;
    this.report('blocked');
    return undefined;
  }

  async #patiently<T>(work: (connection: Connection) => Promise<T>): Promise<T | undefined | typeof SILENCE> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const patience = new Promise<typeof SILENCE>((resolve) => {
      const wait = (answers: number): void => {
        timer = setTimeout(() => {
          // Behind a queue of writes that is moving, storage is slow and not blocked.
          if (this.#answers > answers) wait(this.#answers);
          else resolve(SILENCE);
        }, READ_PATIENCE_MS);
      };
      wait(this.#answers);
    });
    const result = await Promise.race([this.write(work), patience]);
    clearTimeout(timer);
    return result;
  }

  /** Any failure gets one more try on a new connection, and a lost connection gets several. */
  async #persevere<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    for (const pauseMs of REOPEN_AFTER_MS) {
      try {
        return await this.#attempt(work);
      } catch (error) {
        if (pauseMs === 0) continue;
        const isLost =
          nameOf(error) === 'UnknownError' || (nameOf(error) === 'InvalidStateError' && this.#hasOpened);
        if (!isLost) throw error;
        await new Promise((resolve) => setTimeout(resolve, pauseMs));
      }
    }
    return this.#attempt(work);
  }

  async #attempt<T>(work: (connection: Connection) => Promise<T>): Promise<T> {
    const connection = (this.#connection ??= this.#open());
    try {
      const opened = await connection;
      await untilPageIsLive();
      return await work(opened);
    } catch (error) {
      if (connection === this.#connection) this.#disconnect();
      throw error;
    }
  }

  async #open(): Promise<Connection> {
    const disconnect = (): void => {
      this.#disconnect();
    };
    const connection = await openDB<Schema>(NAME, VERSION, {
      upgrade: (connection, from, _to, upgrade) => {
        // A failed request aborts the upgrade, and that fails the opening.
        migrate(connection, from, upgrade).catch(() => undefined);
      },
      blocking: disconnect,
      terminated: disconnect,
    });
    watchTransactions(unwrap(connection), ({ mode, objectStoreNames }) => {
      if (mode === 'readwrite' && PASSED_ON.some((name) => objectStoreNames.contains(name)))
        this.onWritten?.();
    });
    this.#hasOpened = true;
    return connection;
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

/** Every store in one transaction, of which nothing stays if the work fails. It then resolves to nothing. */
export const inTransaction = <T>(
  database: Database,
  work: (transaction: Transaction) => Promise<T>,
): Promise<T | undefined> =>
  database.write(async (connection) => {
    const transaction = connection.transaction([...connection.objectStoreNames], 'readwrite');
    const whole = work(transaction).catch((error: unknown) => {
      // A failed request aborts the transaction by itself, but an exception would let half of it through.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    const [result] = await Promise.all([whole, transaction.done]);
    return result;
  });
