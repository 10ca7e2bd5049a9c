import { Database } from '../../storage/database';
import { GameStore } from '../../storage/game-store';
import type { SettingsStore } from '../../storage/settings';
import { loadSettings } from './look';
import type { Messages } from '../kit/notices';
import { warnOnce } from './storage-care';

interface OpenStorage {
  readonly database: Database;
  readonly store: GameStore;
  readonly settings: SettingsStore;
}

/** For a page with a table: the settings are applied, and writes that a closed page left are finished. */
export async function openStorage(messages: Messages): Promise<OpenStorage> {
  const database = new Database(warnOnce(messages));
  const store = new GameStore(database);
  const [settings] = await Promise.all([loadSettings(database), store.recover()]);
  return { database, store, settings };
}
