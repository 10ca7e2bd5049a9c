import { cleanupOutdatedCaches, PrecacheController, PrecacheRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { fetchEarlierScript, keepEarlierScripts } from './earlier-scripts';
import { fetchTranslation, isTranslation, Languages } from './languages';

declare const self: ServiceWorkerGlobalScope;

const precache = new PrecacheController();
const files = self.__WB_MANIFEST;
const languages = new Languages(files);
precache.addToCacheList(files.filter((file) => !isTranslation(file)));
registerRoute(
  new PrecacheRoute(precache, {
    // A query such as `?deal=5` is read by the page, so it is the same file whatever the query.
    ignoreURLParametersMatching: [/.*/],
    urlManipulation: ({ url }): URL[] => [new URL(`${url.pathname}/index.html`, url)],
  }),
);
cleanupOutdatedCaches();

registerRoute(
  ({ url }) => isTranslation(url.href),
  ({ request }) => fetchTranslation(request),
);

registerRoute(/\/_astro\//, ({ request }) => fetchEarlierScript(request));

// An address that is no page of ours must not be answered with one that is.
registerRoute(
  new NavigationRoute(({ request }) =>
    fetch(request).catch(async () => (await precache.matchPrecache('404.html')) ?? Response.error()),
  ),
);

self.addEventListener('install', (event) => {
  void precache.install(event);
  event.waitUntil(languages.renew());
});

self.addEventListener('activate', (event) => {
  const takeOver = async (): Promise<void> => {
    // With storage full, the new version must still take over.
    await keepEarlierScripts(precache).catch(() => undefined);
    await precache.activate(event);
    await languages.dropEarlier();
    await self.clients.claim();
  };
  event.waitUntil(takeOver());
});

self.addEventListener('message', (event) => {
  const { type, language } = (event.data ?? {}) as { type?: string; language?: string };
  // A new version waits until a player accepts it, and workbox-window sends this.
  if (type === 'SKIP_WAITING') void self.skipWaiting();
  if (language) event.waitUntil(languages.keepOnly(language).catch(() => undefined));
});
