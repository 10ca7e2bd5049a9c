import type { PrecacheEntry } from 'workbox-precaching';
import { LANGUAGES } from '../i18n/languages';

declare const self: ServiceWorkerGlobalScope;

/* English is stored with the app. Any other language is stored once a page has been shown in it, until another is. */

const { scope } = self.registration;
const cacheName = `translation-${scope}`;

/** Earlier releases kept their language in the first of these, and clear out whatever else they find there. */
const EARLIER_CACHES = [`language-${scope}`, `earlier-scripts-${scope}`];

/** Its entry holds the language that a page was last shown in. */
const SHOWN = `${scope}shown`;

/** A page has its language as a folder, and a message module as a part of its name. */
export const languageIn = (url: string): string | undefined =>
  new URL(url, scope).href
    .slice(scope.length)
    .split(/[/.?]/)
    .find((part) => part !== 'en' && Object.hasOwn(LANGUAGES, part));

const keptKeys = async (name = cacheName): Promise<string[]> =>
  (await (await caches.open(name)).keys()).map(({ url }) => url).filter(languageIn);

export class Languages {
  /** Each file's key has its revision, so a version that waits leaves the running one's pages alone. */
  readonly #keys: ReadonlyMap<string, string>;

  constructor(files: readonly PrecacheEntry[]) {
    this.#keys = new Map(
      files.map(({ url, revision }) => [url, `${scope}${url}${revision ? `?${revision}` : ''}`]),
    );
  }

  /** A stored file, by its path under the site's base. */
  async match(path: string): Promise<Response | undefined> {
    const key = this.#keys.get(path);
    return key ? caches.match(key, { cacheName, ignoreVary: true }) : undefined;
  }

  async shown(): Promise<string> {
    return (await (await caches.match(SHOWN, { cacheName }))?.text()) ?? 'en';
  }

  /** A new version is not ready until it has the language that the last one had. */
  async renew(): Promise<void> {
    await this.#store([...(await keptKeys()), ...(await keptKeys(EARLIER_CACHES[0]))].map(languageIn));
  }

  async keepOnly(language: string): Promise<void> {
    await (await caches.open(cacheName)).put(SHOWN, new Response(language));
    // A page falls back on English when it must, and that is no reason to drop the player's language.
    if (language === 'en') return;
    await this.#store([language]);
    await this.#drop((key) => languageIn(key) !== language);
  }

  async dropEarlier(): Promise<void> {
    for (const name of EARLIER_CACHES) await caches.delete(name);
    const current = new Set(this.#keys.values());
    await this.#drop((key) => !current.has(key));
  }

  /** All or nothing, since a page is no use without its messages. */
  async #store(languages: readonly (string | undefined)[]): Promise<void> {
    const kept = await keptKeys();
    const missing = [...this.#keys.values()].filter(
      (key) => languages.includes(languageIn(key)) && !kept.includes(key),
    );
    const fetched = await Promise.all(
      missing.map(async (key) => {
        const response = await fetch(key);
        if (!response.ok) throw new Error(`${key} answered ${response.status}.`);
        // A host may redirect `index.html` to its folder, and a browser refuses such an answer for a page.
        const headers = { 'Content-Type': response.headers.get('Content-Type') ?? '' };
        return [key, new Response(await response.blob(), { headers })] as const;
      }),
    );
    const cache = await caches.open(cacheName);
    await Promise.all(fetched.map(([key, response]) => cache.put(key, response)));
  }

  async #drop(isSpent: (key: string) => boolean): Promise<void> {
    const cache = await caches.open(cacheName);
    for (const key of (await keptKeys()).filter(isSpent)) await cache.delete(key);
  }
}
