import { signal } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import type { Notices } from '../kit/notices';
import { whenSeenAgain } from './page-life';

async function register(notices: Notices): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const base = import.meta.env.BASE_URL;
  const workbox = new Workbox(`${base}sw.js`, { scope: base });
  const isWaiting = signal(false);
  let accepted = false;

  const update = (): void => {
    accepted = true;
    // With no worker waiting, another tab has let it in, and this page only has to load again.
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  };
  workbox.addEventListener('waiting', () => {
    isWaiting.value = true;
    notices.show('update', { text: t.site.updateReady(), actions: { [t.site.update()]: update } });
  });
  bindActions({ update: { run: update, isShown: () => isWaiting.value } });
  // Only the tab that asked reloads. The others may be in mid-game.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
  });
  const registration = await workbox.register();
  // An installed app can go for weeks without loading a page.
  whenSeenAgain(() => {
    if (navigator.onLine) workbox.update().catch(() => undefined);
  });
}

/** Installs the service worker, and offers each later version without ever forcing it. */
export function keepOfflineCopy(notices: Notices): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  register(notices).catch((error: unknown) => {
    console.warn('The app could not be stored for offline use.', error);
  });
}
