import type { PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;

/* English is stored with the app. Any other language is stored once a page has been shown in it, until another is. */

const cacheName = `language-${self.registration.scope}`;

const languageIn = (url: string): string | undefined =>
  /_astro\/words\.\w+\/(?!en\/)([\w-]+)\//.exec(url)?.[1];

const urlOf = (entry: PrecacheEntry | string): string =>
  new URL(typeof entry === 'string' ? entry : entry.url, self.location.href).href;

export const isTranslation = (entry: PrecacheEntry | string): boolean =>
  languageIn(urlOf(entry)) !== undefined;

const keptUrls = async (): Promise<string[]> =>
  (await (await caches.open(cacheName)).keys()).map(({ url }) => url);

export class Languages {
  readonly #urls: readonly string[];

  constructor(files: readonly (PrecacheEntry | string)[]) {
    this.#urls = files.filter(isTranslation).map(urlOf);
  }

  /** A new version is not ready until it has the language that the last one had. */
  async renew(): Promise<void> {
    await this.#store((await keptUrls()).map(languageIn));
  }

  async keepOnly(language: string): Promise<void> {
    // A page falls back on English when it must, and that is no reason to drop the player's language.
    if (language === 'en') return;
    await this.#store([language]);
    await this.#drop((url) => languageIn(url) !== language);
  }

  dropEarlier(): Promise<void> {
    return this.#drop((url) => !this.#urls.includes(url));
  }

  async #store(languages: readonly (string | undefined)[]): Promise<void> {
    const kept = await keptUrls();
    const missing = this.#urls.filter((url) => languages.includes(languageIn(url)) && !kept.includes(url));
    await (await caches.open(cacheName)).addAll(missing);
  }

  async #drop(isSpent: (url: string) => boolean): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const url of (await keptUrls()).filter(isSpent)) await cache.delete(url);
  }
}

export const fetchTranslation = async (request: Request): Promise<Response> =>
  (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
