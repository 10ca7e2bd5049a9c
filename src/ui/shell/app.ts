import { withoutClosingMarks } from '../../play/links';
import { Database, type Trouble } from '../../storage/database';
import { GameStore } from '../../storage/game-store';
import { SettingsStore } from '../../storage/settings';
import { Notices } from '../kit/notices';
import { tendSheets } from '../kit/sheets';
import { followLook } from './look';
import { LOOK_KEY } from '../../play/settings';
import { whenSeenAgain } from './page-life';
import { takePageOptions } from './page-options';
import { reloadIfStale } from './stale';
import { warnOnce } from './storage-care';
import { onNews, tell } from './tabs';
import { guardSecondPresses } from '../kit/second-press';

// A link that ended a sentence often brings the full stop along. This runs before any screen reads the address.
const tidyAddress = withoutClosingMarks(location.href);
if (tidyAddress !== location.href) history.replaceState(history.state, '', tidyAddress);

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
  addEventListener('vite:preloadError', () => void reloadIfStale());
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
