const KEY = 'spidercells:reloaded';

/**
 * For when a script or a worker fails to load. A release takes away the files of the one before, and every move is
 * saved, so a tab that is of an earlier release loads again.
 */
export async function reloadIfStale(): Promise<void> {
  const own = document.querySelector<HTMLScriptElement>('body script[src]')?.src;
  if (!own) return;
  // The service worker has its own release's files even when offline.
  const isGone = await fetch(own, { cache: 'no-store' }).then(
    ({ status }) => status === 404,
    () => Boolean((navigator as Partial<Navigator>).serviceWorker?.controller),
  );
  try {
    if (!isGone || sessionStorage.getItem(KEY) === own) return;
    sessionStorage.setItem(KEY, own);
    location.reload();
  } catch {
    // With nowhere to note it, the page might reload for ever.
  }
}
