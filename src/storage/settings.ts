import * as v from 'valibot';
import { dealNumber, wholeNumber } from '../play/record';
import type { Database } from './database';

/** Each setting falls back by itself, so one bad value does not reset the others. */
export const settingsSchema = v.object({
  tapToSelect: v.fallback(v.boolean(), false),
  /** For each family of games, the id of the one last played. */
  lastPlayed: v.fallback(v.record(v.string(), v.string()), {}),
  indicator: v.fallback(v.boolean(), false),
  anyDeal: v.fallback(v.boolean(), false),
  /** For new games, as an index into the game's grades. */
  grade: v.fallback(wholeNumber, 1),
  /** For each game id and grade, a deal that is proved winnable and not yet dealt. */
  dealsAhead: v.fallback(v.record(v.string(), v.nullable(dealNumber)), {}),
  askedToPersist: v.fallback(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** The player's settings, one stored value each, so that two tabs changing different ones both count. */
export class SettingsStore {
  readonly #database: Database;
  #values: Settings;

  private constructor(database: Database, values: Settings) {
    this.#database = database;
    this.#values = values;
  }

  static async load(database: Database): Promise<SettingsStore> {
    const entries = await database.read((connection) => {
      const { store } = connection.transaction('settings');
      return Promise.all(
        Object.keys(settingsSchema.entries).map(async (key) => [key, await store.get(key)] as const),
      );
    });
    return new SettingsStore(database, v.parse(settingsSchema, Object.fromEntries(entries ?? [])));
  }

  get values(): Settings {
    return this.#values;
  }

  set<K extends keyof Settings>(key: K, value: Settings[K]): void {
    this.#values = { ...this.#values, [key]: value };
    void this.#database.write((connection) => connection.put('settings', value, key));
  }
}
