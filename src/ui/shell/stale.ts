const KEY = 'spidercells:reloaded';

/**
 * For when a script or a worker fails to load. A release takes away the files of the one before, and every move is
 * saved, so a tab that is of an earlier release loads again.
 */
export async function reloadIfStale(): Promise<void> {
  const own = document.querySelector<HTMLScriptElement>('body script[src]')?.src;
  if (!own) return;
  // A fetch also fails when the page is being left. Then the offline copy still has the script.
  const isGone = await fetch(own, { cache: 'no-store' }).then(
    ({ status }) => status === 404,
    async () =>
      Boolean((navigator as Partial<Navigator>).serviceWorker?.controller) &&
      !(await caches.match(own, { ignoreVary: true })),
  );
  try {
    if (!isGone || sessionStorage.getItem(KEY) === own) return;
    sessionStorage.setItem(KEY, own);
    location.reload();
  } catch {
    // With nowhere to note it, the page might reload for ever.
  }
}
