import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, vi } from 'vitest';
import { Attempts } from '../../src/play/attempts';
import { parseMove } from '../../src/core/notation';
import { settingsSchema } from '../../src/play/settings';
import { Database } from '../../src/storage/database';
import { GameStore } from '../../src/storage/game-store';
import { SettingsStore } from '../../src/storage/settings';
import { manualClock } from './clock';
import { gameOf, valueOf } from './games';

function memoryStorage() {
  const items = Object.create({
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
  return items;
}

export const clock = manualClock();
let counter = 0;

export function emptyStorage() {
  vi.restoreAllMocks();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('localStorage', memoryStorage());
}

beforeEach(emptyStorage);

/** What one page has: its own connection and its own view of the games. */
export function openTab(gameId = 'spidercells') {
  const troubles = [];
  const database = new Database((trouble) => troubles.push(trouble));
  const store = new GameStore(database);
  const attempts = new Attempts(gameOf(gameId), store, clock, {
    id: () => `id${++counter}`,
    deal: () => 1000 + ++counter,
  });
  return {
    troubles,
    database,
    store,
    attempts,
    records: () => database.read((connection) => connection.getAll('games')),
    put: (name, ...values) => database.write((connection) => connection.put(name, ...values)),
  };
}

export async function settingsIn(database) {
  const settings = new SettingsStore(database);
  await settings.reload();
  return settings;
}

export const valuesOf = (settings) =>
  Object.fromEntries(Object.keys(settingsSchema.entries).map((name) => [name, settings.get(name)]));

/** Saves after each move without waiting in between, as the table does. */
export const playAndSave = ({ session, slot }, moves) =>
  Promise.all(
    moves.split(' ').map((token) => {
      clock.pass(1000);
      session.play(valueOf(parseMove(session.rules, session.position, token)));
      return slot.saveChange(session.record);
    }),
  );

export const linesIn = (records) => records.map(({ steps }) => steps.replaceAll(',', ' ')).sort();
