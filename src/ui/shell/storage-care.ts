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

/** Asks the browser not to evict the saved games. Only once, because Firefox passes the question on. */
export function askToPersist(settings: Settings): void {
  // Missing over plain http.
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  if (settings.get('askedToPersist') || !storage?.persist) return;
  void settings.set('askedToPersist', true);
  storage.persist().catch(() => false);
}
