import type { Trouble } from '../../storage/database';
import type { SettingsStore } from '../../storage/settings';
import type { Messages } from '../kit/notices';

const WARNINGS: Record<Trouble, string> = {
  blocked: 'This browser is blocking storage. You can play, but your games and settings cannot be saved.',
  full: 'Storage is full. You can play on, but new moves cannot be saved until there is room. Earlier games are kept.',
  newer:
    'A newer version of the app has saved games here, and they are kept. Update the app to open them and to be sure of saving.',
  damaged: 'A saved game is damaged and cannot be opened. Your other games are kept.',
};

/** A listener for storage trouble that tells the player of each kind once. */
export function warnOnce(messages: Messages): (trouble: Trouble) => void {
  const said = new Set<Trouble>();
  return (trouble) => {
    if (!said.has(trouble)) messages.show(`storage-${trouble}`, { text: WARNINGS[trouble] });
    said.add(trouble);
  };
}

/** Asks the browser not to evict the saved games. Only once, because Firefox passes the question on. */
export function askToPersist(settings: SettingsStore): void {
  // Missing over plain http.
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  if (settings.values.askedToPersist || !storage?.persist) return;
  settings.set('askedToPersist', true);
  storage.persist().catch(() => false);
}
