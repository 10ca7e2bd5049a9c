import { quote } from '../../core/result';
import { gameWithId, type Game } from '../../games/catalogue';
import { Database } from '../../storage/database';
import { GameStore } from '../../storage/game-store';
import { loadSettings } from './look';
import { find } from '../kit/elements';
import { startPageServices } from './page-services';
import { Messages } from '../kit/notices';
import { whenSeenAgain } from './page-life';
import { tendSheets } from '../kit/sheets';
import { warnOnce } from './storage-care';
import { joinTabs } from './tabs';

export interface SitePage {
  readonly messages: Messages;
  readonly database: Database;
  readonly store: GameStore;
  /** Runs a function now, and again whenever the stored games may have changed. */
  readonly follow: (refresh: () => Promise<void>) => void;
  /** Says that this page has changed what is stored, to the other tabs and to its own follower. */
  readonly changed: (news: 'saved' | 'erased') => Promise<void>;
}

/** What the pages that look at the stored games have in common. */
export function openPage(): SitePage {
  const messages = new Messages();
  const database = new Database(warnOnce(messages));
  const store = new GameStore(database);
  let refresh = (): Promise<void> => Promise.resolve();
  let latest = store.recover();
  let isQueued = false;
  // One at a time, so that a table being played in another tab cannot pile them up.
  const queueRefresh = (): Promise<void> => {
    if (isQueued) return latest;
    isQueued = true;
    return (latest = latest.then(async () => {
      isQueued = false;
      // An import or an erasure may have changed the settings too.
      await loadSettings(database);
      await refresh();
      find('main', HTMLElement).removeAttribute('aria-busy');
    }));
  };
  const tell = joinTabs(() => {
    if (!document.hidden) void queueRefresh();
  });
  tendSheets();
  return {
    messages,
    database,
    store,
    follow: (follower): void => {
      refresh = follower;
      whenSeenAgain(() => void queueRefresh());
      void queueRefresh().then(startPageServices.bind(null, messages));
    },
    changed: (news): Promise<void> => {
      tell(news);
      return queueRefresh();
    },
  };
}

export const chosenGame = ({ value }: HTMLSelectElement): Game | undefined => gameWithId(value);

/** Sets each list from the option of its name in the address. A value that it lacks gets a message. */
export function readChoices(lists: readonly HTMLSelectElement[], messages: Messages): void {
  const query = new URLSearchParams(location.search);
  for (const list of lists) {
    const value = query.get(list.name);
    if (value === null) continue;
    if ([...list.options].some((option) => option.value === value)) list.value = value;
    else
      messages.show(list.name, {
        text: `${quote(value)} is not a choice for ${list.name}. Pick one from the list.`,
      });
  }
}

/** Puts the choices in the address, so that Back and a reload return to the same view. */
export function rememberChoices(lists: readonly HTMLSelectElement[]): void {
  const query = new URLSearchParams(lists.map(({ name, value }) => [name, value]));
  history.replaceState(null, '', `?${query.toString()}`);
}
