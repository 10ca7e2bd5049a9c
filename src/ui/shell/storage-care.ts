import { t } from '../../i18n/t';
import type { Settings } from '../../play/settings';
import type { Trouble } from '../../storage/database';
import type { Notices } from '../kit/notices';

/** A listener for storage trouble that tells the player of each kind once. */
export function warnOnce(notices: Notices): (trouble: Trouble) => void {
  const said = new Set<Trouble>();
  return (trouble) => {
    if (!said.has(trouble)) notices.show(`storage-${trouble}`, { text: t.site.storage[trouble]() });
    said.add(trouble);
  };
}

/** Asks the browser not to evict the saved games. Firefox passes the question on, so `once` names a setting that stops a repeat. */
export function askToPersist(settings: Settings, once?: 'askedToPersist' | 'askedWhenInstalled'): void {
  // Missing over plain http.
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  if ((once && settings.get(once)) || !storage?.persist) return;
  if (once) void settings.set(once, true);
  storage.persist().catch(() => false);
}

/** A browser that would not keep a site's storage for good mostly will for an installed app, so it is asked again. */
export function persistOnceInstalled(settings: Settings): void {
  if (matchMedia('(display-mode: standalone)').matches) askToPersist(settings, 'askedWhenInstalled');
  addEventListener('appinstalled', () => {
    askToPersist(settings);
  });
}
