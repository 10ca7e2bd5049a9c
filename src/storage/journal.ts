import * as v from 'valibot';

const PREFIX = 'spidercells:';

/** The journal is a safety net. Where localStorage is blocked or full, saving goes on without it. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keysUnder = (prefix: string): string[] =>
  (attempt(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));

/** With them goes all else that the app keeps in local storage, such as the player's photos. */
export function eraseJournals(): void {
  for (const key of keysUnder(PREFIX)) localStorage.removeItem(key);
}

/**
 * A browser abandons an IndexedDB transaction when its page closes. So each write is first noted in
 * localStorage, which is synchronous, and the next page to open finds any that was cut short.
 */
export class Journal<T> {
  readonly #prefix: string;
  readonly #schema: v.GenericSchema<unknown, T>;

  constructor(name: string, schema: v.GenericSchema<unknown, T>) {
    this.#prefix = `${PREFIX}${name}:`;
    this.#schema = schema;
  }

  /** Returns whether it could. */
  note(key: string, value: T): boolean {
    const write = (): true => {
      localStorage.setItem(this.#prefix + key, JSON.stringify(value));
      return true;
    };
    return attempt(write) ?? false;
  }

  has(key: string): boolean {
    return attempt(() => localStorage.getItem(this.#prefix + key)) !== null;
  }

  /** Strikes a finished write out, unless a later one has taken its place. */
  strike(key: string, value: T): void {
    attempt(() => {
      // Parsing puts the fields of both in one order.
      const isSame = JSON.stringify(this.read(key)) === JSON.stringify(v.parse(this.#schema, value));
      if (isSame) localStorage.removeItem(this.#prefix + key);
    });
  }

  read(key: string): T | undefined {
    return attempt(() => v.parse(this.#schema, JSON.parse(localStorage.getItem(this.#prefix + key) ?? '')));
  }

  readAll(): T[] {
    return keysUnder(this.#prefix)
      .map((key) => this.read(key.slice(this.#prefix.length)))
      .filter((value) => value !== undefined);
  }
}
