import { find } from '../kit/elements';
import { openApp, type App } from '../shell/app';
import { whenSeenAgain } from '../shell/page-life';
import { startPageServices } from '../shell/page-services';
import { syncWhenPaired } from './pairing/start';
import { onNews, tell } from '../shell/tabs';

export interface SitePage extends App {
  /** For a change that no other tab has a use for. */
  readonly readAgain: () => Promise<void>;
  /** Says that this page has changed what is stored. Resolves when the page has read it again. */
  readonly changed: (news: 'saved' | 'erased') => Promise<void>;
}

/** For a page that looks at the stored games. `read` runs at the start, and whenever they may have changed. */
export function openSitePage(read: (app: App) => Promise<void>): SitePage {
  const app = openApp();
  let latest = app.ready.then(() => undefined as unknown);
  let isQueued = false;
  // One at a time, so that a table being played in another tab cannot pile them up.
  const readAgain = async (): Promise<void> => {
    if (!isQueued) {
      latest = latest.then(async () => {
        isQueued = false;
        await read(app);
        find('main', HTMLElement).removeAttribute('aria-busy');
      });
    }
    isQueued = true;
    await latest;
  };
  onNews(() => {
    if (!document.hidden) void readAgain();
  });
  whenSeenAgain(() => void readAgain());
  syncWhenPaired(app);
  void readAgain().then(startPageServices.bind(null, app.notices));
  return {
    ...app,
    readAgain,
    changed: async (news): Promise<void> => {
      tell(news);
      // An import or an erasure may have changed the settings too.
      await Promise.all([app.settings.reload(), readAgain()]);
    },
  };
}
