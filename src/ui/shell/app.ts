import { Database, type Trouble } from '../../storage/database';
import { GameStore } from '../../storage/game-store';
import { SettingsStore } from '../../storage/settings';
import { Notices } from '../kit/notices';
import { tendSheets } from '../kit/sheets';
import { followLook } from './look';
import { LOOK_KEY } from './look-key';
import { whenSeenAgain } from './page-life';
import { takePageOptions } from './page-options';
import { warnOnce } from './storage-care';
import { onNews, tell } from './tabs';
import { guardSecondPresses } from '../kit/second-press';

/** What a screen that uses storage starts from. */
export interface App {
  readonly notices: Notices;
  readonly database: Database;
  readonly store: GameStore;
  readonly settings: SettingsStore;
  /** Resolves when the settings are read, and the writes that a closed page left are finished. */
  readonly ready: Promise<unknown>;
}

export function openApp(
  notices = new Notices(),
  onTrouble: (trouble: Trouble) => void = warnOnce(notices),
): App {
  const database = new Database(onTrouble);
  const store = new GameStore(database, () => {
    tell('saved');
  });
  const settings = new SettingsStore(database);
  // Another tab may have changed the settings.
  const reload = (): void => void settings.reload();
  onNews(reload);
  whenSeenAgain(reload);
  addEventListener('focus', reload);
  addEventListener('storage', ({ key }) => {
    if (key === LOOK_KEY) reload();
  });
  followLook(settings);
  tendSheets();
  guardSecondPresses();
  return {
    notices,
    database,
    store,
    settings,
    ready: Promise.all([
      settings.reload().then(takePageOptions.bind(null, settings, notices)),
      store.recover(),
    ]),
  };
}
