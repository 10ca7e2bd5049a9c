import type { PrecacheController } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/* A tab that stays open through an update still needs its own version's scripts, such as the solver's worker. */

const cacheName = `earlier-scripts-${self.registration.scope}`;

/** A few versions' worth. */
const MOST_KEPT = 100;

/** Call this before the new version clears them away. With no tab open, none are needed. */
export async function keepEarlierScripts(precache: PrecacheController): Promise<void> {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  if (tabs.length === 0) {
    await caches.delete(cacheName);
    return;
  }
  const [stored, kept] = await Promise.all([
    caches.open(precache.strategy.cacheName),
    caches.open(cacheName),
  ]);
  const current = new Set(precache.getCachedURLs());
  for (const request of await stored.keys()) {
    const [address = ''] = request.url.split('?');
    const response = address.includes('/_astro/') && !current.has(address) && (await stored.match(request));
    if (response) await kept.put(address, response);
  }

  for (const request of (await kept.keys()).slice(0, -MOST_KEPT)) await kept.delete(request);
}

export const fetchEarlierScript = async (request: Request): Promise<Response> =>
  (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
