import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { createSiteServer } from '../../../src/cli/site-server';

export const DIST = 'dist';

/** Serves a built site on a free loopback port, with the product's own server. */
export async function serve(folder) {
  const { server, base } = createSiteServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () =>
    new Promise((resolve) => {
      server.close(resolve);
      server.closeAllConnections();
    });
  return { url: `http://127.0.0.1:${server.address().port}${base}`, stop };
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve(DIST);
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
  // Every test also fails on a script error, a blocked resource or a request to anyone else.
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      if (new URL(request.url()).hostname !== '127.0.0.1') faults.push(request.url());
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };
