import { afterEach, expect, test, vi } from 'vitest';
import { reloadIfStale } from '../../../src/ui/shell/stale';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['the server no longer has its script', { status: 404 }, 1],
  ['the server has it', { status: 200 }, 0],
  ['it is offline, and a later release is stored', { hasWorker: true }, 1],
  ['it is being left, which cuts its requests short', { hasWorker: true, isStored: true }, 0],
  ['it is offline with nothing stored', {}, 0],
])(
  'a page that misses a file reloads once, or not at all, when %s',
  async (_, { status, hasWorker, isStored }, reloads) => {
    const [session, reload] = [new Map(), vi.fn()];
    for (const [name, value] of Object.entries({
      document: { querySelector: () => ({ src: 'own.js' }) },
      fetch: async () => (status ? { status } : Promise.reject(new TypeError())),
      navigator: { serviceWorker: { controller: hasWorker } },
      caches: { match: async () => isStored },
      sessionStorage: { getItem: session.get.bind(session), setItem: session.set.bind(session) },
      location: { reload },
    }))
      vi.stubGlobal(name, value);
    await reloadIfStale();
    await reloadIfStale();
    expect(reload).toHaveBeenCalledTimes(reloads);
  },
);
