import * as v from 'valibot';
import { dealNumber, wholeNumber, type Attempt } from '../play/record';
import type { Database } from './database';

const racingSchema = v.object({ code: v.string(), game: v.string(), deal: dealNumber, until: wholeNumber });
export type Racing = v.InferOutput<typeof racingSchema>;

export const TABLES = ['green', 'blue', 'wine', 'night', 'sand'] as const;
export const BACKS = ['red', 'blue', 'green', 'black', 'ivory'] as const;
export const SPEEDS = ['slow', 'normal', 'fast', 'none'] as const;

const offAtFirst = v.fallback(v.boolean(), false);

/** The settings that change how every page looks and answers, and nothing about a game. */
export const comfortEntries = {
  table: v.fallback(v.picklist(TABLES), 'green'),
  back: v.fallback(v.picklist(BACKS), 'red'),
  fourColours: offAtFirst,
  highContrast: offAtFirst,
  largeIndices: offAtFirst,
  leftHanded: offAtFirst,
  speed: v.fallback(v.picklist(SPEEDS), 'normal'),
  hideClock: offAtFirst,
  sounds: offAtFirst,
  haptics: offAtFirst,
  tapToSelect: offAtFirst,
  noShortcuts: offAtFirst,
};

/** Each setting falls back by itself, so one bad value does not reset the others. */
export const settingsSchema = v.object({
  ...comfortEntries,
  autoplay: v.fallback(v.boolean(), true),
  /** For each family of games, the id of the one last played. */
  lastPlayed: v.fallback(v.record(v.string(), v.string()), {}),
  indicator: offAtFirst,
  anyDeal: offAtFirst,
  /** For new games, as an index into the game's grades. */
  grade: v.fallback(wholeNumber, 1),
  /** For each game id and grade, a deal that is proved winnable and not yet dealt. */
  dealsAhead: v.fallback(v.record(v.string(), v.nullable(dealNumber)), {}),
  askedToPersist: offAtFirst,
  playerName: v.fallback(v.string(), ''),
  /** Tells this player's results in a challenge from those of a namesake. */
  playerTag: v.fallback(v.pipe(v.string(), v.regex(/^\w{0,16}$/)), ''),
  /** The deals that have been reviewed and not yet won, each as `dealKey` writes it. */
  reviewed: v.fallback(v.array(v.string()), []),
  lessonOffered: offAtFirst,
  /** The rounds that this player is in the middle of. */
  racing: v.fallback(v.array(racingSchema), []),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

type Deal = Pick<Attempt, 'game' | 'deal'>;

const dealKey = ({ game, deal }: Deal): string => `${game} ${deal}`;

export const raceOn = ({ racing }: Settings, { game, deal }: Deal, now: number): Racing | undefined =>
  racing.find((race) => race.game === game && race.deal === deal && now < race.until);

/** The player's settings, one stored value each, so that two tabs changing different ones both count. */
export class SettingsStore {
  /** False if storage did not answer, so that the values are only the defaults. */
  readonly wasRead: boolean;
  readonly #database: Database;
  #values: Settings;

  private constructor(database: Database, stored: object | undefined) {
    this.wasRead = stored !== undefined;
    this.#database = database;
    this.#values = v.parse(settingsSchema, stored ?? {});
  }

  static async load(database: Database): Promise<SettingsStore> {
    const entries = await database.read(async (connection) => {
      const { store } = connection.transaction('settings');
      const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return names.map((name, index) => [name, values[index]] as const);
    });
    return new SettingsStore(database, entries && Object.fromEntries(entries));
  }

  /** Takes over what another tab has made of one setting. */
  async reload(key: keyof Settings): Promise<void> {
    const before = this.#values[key];
    const value = await this.#database.read((connection) => connection.get('settings', key));
    const wasSetMeanwhile = JSON.stringify(this.#values[key]) !== JSON.stringify(before);
    if (value !== undefined && !wasSetMeanwhile)
      this.#values = v.parse(settingsSchema, { ...this.#values, [key]: value });
  }

  get values(): Settings {
    return this.#values;
  }

  /** In one transaction, so that neither another tab nor a failed read can cost the other marks. */
  async markReviewed(deal: Deal, isMarked: boolean): Promise<void> {
    const changed = (stored: unknown): string[] => [
      ...v.parse(settingsSchema.entries.reviewed, stored).filter((key) => key !== dealKey(deal)),
      ...(isMarked ? [dealKey(deal)] : []),
    ];
    this.#values = { ...this.#values, reviewed: changed(this.#values.reviewed) };
    await this.#database.write(async (connection) => {
      const { store } = connection.transaction('settings', 'readwrite');
      await store.put(changed(await store.get('reviewed')), 'reviewed');
    });
  }

  isReviewed(deal: Deal): boolean {
    return this.#values.reviewed.includes(dealKey(deal));
  }

  set<K extends keyof Settings>(key: K, value: Settings[K], onSaved?: () => void): void {
    this.#values = { ...this.#values, [key]: value };
    void this.#database.write((connection) => connection.put('settings', value, key)).then(onSaved);
  }
}
