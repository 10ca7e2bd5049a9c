import { batch, signal, type Signal } from '@preact/signals-core';
import * as v from 'valibot';
import {
  dealKey,
  mergeShown,
  settingsSchema,
  type Deal,
  type SettingName,
  type Settings,
  type SettingValues,
} from '../play/settings';
import type { Database } from './database';

const NAMES = Object.keys(settingsSchema.entries) as SettingName[];

type Signals = { readonly [Name in SettingName]: Signal<SettingValues[Name]> };

/** The player's settings, one stored value each, so that two tabs changing different ones both count. */
export class SettingsStore implements Settings {
  /** False until storage has answered. Before that the values are only the defaults. */
  readonly wasRead = signal(false);
  readonly #database: Database;
  readonly #signals = Object.fromEntries(
    Object.entries(v.parse(settingsSchema, {})).map(([name, value]) => [name, signal(value)]),
  ) as Signals;
  /** Those whose value here has not reached storage, and must not be replaced by the older one there. */
  readonly #unsaved = new Map<SettingName, symbol>();

  constructor(database: Database) {
    this.#database = database;
  }

  get<Name extends SettingName>(name: Name): SettingValues[Name] {
    return this.#signals[name].value;
  }

  set<Name extends SettingName>(name: Name, value: SettingValues[Name]): Promise<void> {
    return this.#change(name, value, (connection) => connection.put('settings', value, name));
  }

  async reload(): Promise<void> {
    const unsaved = new Set(this.#unsaved.keys());
    const entries = await this.#database.read(async (connection) => {
      const { store } = connection.transaction('settings');
      const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return names.map((name, index) => [name, values[index]] as const);
    });
    if (!entries) return;
    const stored = v.parse(settingsSchema, Object.fromEntries(entries));
    batch(() => {
      for (const name of NAMES)
        if (!unsaved.has(name) && !this.#unsaved.has(name)) this.#take(name, stored[name]);
      this.wasRead.value = true;
    });
  }

  markReviewed(deal: Deal, isMarked: boolean): Promise<void> {
    return this.#amend('reviewed', (marks) => [
      ...marks.filter((key) => key !== dealKey(deal)),
      ...(isMarked ? [dealKey(deal)] : []),
    ]);
  }

  async markShown(deal: Deal, at: number): Promise<void> {
    if (dealKey(deal) in this.#signals.shown.peek()) return;
    await this.#amend('shown', (shown) => mergeShown(shown, { [dealKey(deal)]: at }));
  }

  /** In one transaction, so that neither another tab nor a failed read can cost the other marks. */
  #amend<Name extends 'reviewed' | 'shown'>(
    name: Name,
    changed: (value: SettingValues[Name]) => SettingValues[Name],
  ): Promise<void> {
    return this.#change(name, changed(this.#signals[name].peek()), async (connection) => {
      const { store } = connection.transaction('settings', 'readwrite');
      const stored = v.parse(settingsSchema, { [name]: await store.get(name) });
      return store.put(changed(stored[name]), name);
    });
  }

  async #change<Name extends SettingName>(
    name: Name,
    value: SettingValues[Name],
    write: Parameters<Database['write']>[0],
  ): Promise<void> {
    const change = Symbol();
    this.#unsaved.set(name, change);
    const writing = this.#database.write(write);
    this.#take(name, value);
    if ((await writing) !== undefined && this.#unsaved.get(name) === change) this.#unsaved.delete(name);
  }

  /** A list or a record that is read again is a new object, but no change. */
  #take<Name extends SettingName>(name: Name, value: SettingValues[Name]): void {
    const setting = this.#signals[name];
    if (JSON.stringify(setting.peek()) !== JSON.stringify(value)) setting.value = value;
  }
}
