import { cleanupOutdatedCaches, PrecacheController, type PrecacheEntry } from 'workbox-precaching';
import { languageIn, Languages } from './languages';

declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
const files = self.__WB_MANIFEST as PrecacheEntry[];
const languages = new Languages(files.filter(({ url }) => languageIn(url)));
const precache = new PrecacheController();
precache.addToCacheList(files.filter(({ url }) => !languageIn(url)));
cleanupOutdatedCaches();

/** A query such as `?deal=5` is read by the page, so it is the same file whatever the query. */
function fileAt(url: string): string {
  const path = new URL(url).pathname.slice(new URL(scope).pathname.length);
  return /\.\w+$/.test(path) ? path : path.replace(/[^/]$/, '$&/') + 'index.html';
}

const stored = async (file: string): Promise<Response | undefined> =>
  (await languages.match(file)) ?? precache.matchPrecache(file);

async function openPage(request: Request): Promise<Response> {
  const file = fileAt(request.url);
  // A plain address is answered in the player's language, so `en/` is how a page asks for English.
  const page =
    (await stored(`${await languages.shown()}/${file}`)) ??
    (await stored(file.replace(/^en\/404\/.*/, '404.html').replace(/^en\//, '')));
  if (page) return page;
  return fetch(request).catch(async () => {
    const english = languageIn(file) && (await stored(file.replace(/^.*?\//, '')));
    // An address that is no page of ours must not be answered with one that is.
    return english || ((await stored('404.html')) ?? Response.error());
  });
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const file = fileAt(request.url);
  if (request.mode === 'navigate') event.respondWith(openPage(request));
  else if (languageIn(file) ?? precache.getCacheKeyForURL(file))
    event.respondWith(stored(file).then((response) => response ?? fetch(request)));
});

self.addEventListener('install', (event) => {
  void precache.install(event);
  event.waitUntil(languages.renew());
});

self.addEventListener('activate', (event) => {
  const takeOver = async (): Promise<void> => {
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
