import { signal } from '@preact/signals-core';
import { Workbox } from 'workbox-window';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import type { Notices } from '../kit/notices';
import { whenSeenAgain } from './page-life';

/** Installs the service worker, and offers each later version without ever forcing it. */
export async function register(notices: Notices): Promise<void> {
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
  const offer = (): void => {
    isWaiting.value = true;
    notices.show('update', { text: t.site.updateReady(), actions: { [t.site.update()]: update } });
  };
  workbox.addEventListener('waiting', offer);
  bindActions({ update: { run: update, isShown: () => isWaiting.value } });
  // Only the tab that asked reloads. The others may be in mid-game.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
  });
  const registration = await workbox.register();
  const { lang, dataset } = document.documentElement;
  for (const worker of [registration?.installing, registration?.waiting, registration?.active])
    if (!('borrowed' in dataset)) worker?.postMessage({ language: lang });
  // workbox-window stops listening after the first update that it did not ask for itself.
  registration?.addEventListener('updatefound', () => {
    const { installing, active } = registration;
    installing?.addEventListener('statechange', () => {
      if (active && installing.state === 'installed') offer();
    });
  });
  // An installed app can go for weeks without loading a page.
  whenSeenAgain(() => {
    if (navigator.onLine) workbox.update().catch(() => undefined);
  });
}
