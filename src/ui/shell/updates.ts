import { buttonsFor, onActions } from '../kit/elements';
import type { Messages } from '../kit/notices';

async function register(messages: Messages): Promise<void> {
  const { Workbox } = await import('workbox-window');
  const base = import.meta.env.BASE_URL;
  const workbox = new Workbox(`${base}sw.js`, { scope: base });
  let accepted = false;

  const update = (): void => {
    accepted = true;
    // With no worker waiting, another tab has let it in, and this page only has to load again.
    if (registration?.waiting) workbox.messageSkipWaiting();
    else location.reload();
  };
  workbox.addEventListener('waiting', () => {
    for (const button of buttonsFor('update')) button.hidden = false;
    messages.show('update', {
      text: 'A new version is ready. Your game will be kept.',
      actions: { Update: update },
    });
  });
  // Only the tab that asked reloads. The others may be in mid-game.
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    if (accepted) location.reload();
  });
  const registration = await workbox.register();
  onActions({ update });
  // An installed app can go for weeks without loading a page.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden && navigator.onLine) workbox.update().catch(() => undefined);
  });
}

/** Installs the service worker, and offers each later version without ever forcing it. */
export function keepOfflineCopy(messages: Messages): void {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  register(messages).catch((error: unknown) => {
    console.warn('The app could not be stored for offline use.', error);
  });
}
