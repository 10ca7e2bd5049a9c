import { execSync } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import {
  test as base,
  expect as baseExpect,
  type Page,
  type BrowserContext,
  type BrowserContextOptions,
} from '@playwright/test';
import { createSiteServer } from '../../../src/cli/site-server';
import type { Question, Order } from '../../../src/core/question';

export const DIST = 'dist';

export function buildWith(settings: NodeJS.ProcessEnv, folder: string): string {
  execSync(`npx astro build --silent --outDir ${JSON.stringify(folder)}`, {
    env: { ...process.env, NODE_ENV: 'production', ...settings, ASTRO_TELEMETRY_DISABLED: '1' },
  });
  return folder;
}

interface Site {
  url: string;
  stop: () => Promise<void>;
}

/** Serves a built site on loopback, with the product's own server. */
export async function serve(folder: string, port = 0, contact: string | null = null): Promise<Site> {
  const { server, base, stop } = await createSiteServer(folder, contact);
  // Compressing each file anew for each test would only cost time. The benchmark needs it.
  if (process.env['TEST_WORKER_INDEX'])
    server.prependListener('request', ({ headers }: IncomingMessage) => delete headers['accept-encoding']);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, stop };
}

/** Every test also fails on a script error, a blocked resource or a request to anyone else. */
export function watchForFaults(context: BrowserContext): string[] {
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) faults.push(message.text());
  });
  context.on('request', (request) => {
    // A picture that the page has made itself has the page's address after `blob:`.
    if (new URL(request.url().replace(/^blob:/, '')).hostname !== '127.0.0.1') faults.push(request.url());
  });
  return faults;
}

type Wanted = Record<'solver' | 'dealsAhead' | 'courtFigures', boolean>;

interface Fixtures extends Wanted {
  wanted: Wanted;
  newDevice: (options?: BrowserContextOptions & { solver?: boolean }) => Promise<Page>;
}

/** Runs in the page, and spares it the work that a test has no use for. The statistics need their solver. */
function spareWork({ solver, dealsAhead, courtFigures }: Wanted): void {
  const RealWorker = Worker;
  const isIdle = !solver && !location.pathname.includes('stats');
  window.Worker = function (url: string, options?: WorkerOptions): Pick<Worker, 'postMessage' | 'terminate'> {
    const isSolver = /\/worker-/.test(url);
    if (isSolver && isIdle) return { postMessage: () => undefined, terminate: () => undefined };
    const worker = new RealWorker(url, options);
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (
      order: Order<Partial<Question> | undefined>,
      rest?: Transferable[] | StructuredSerializeOptions,
    ) => {
      // Only the search for the next deal has this limit. With no answer it stops, and New game uses the pools.
      if (dealsAhead || order?.question?.findMs !== 1500)
        return post(order, rest as StructuredSerializeOptions);
      post(null);
      queueMicrotask(() => worker.onmessage!({ data: { id: order.id, done: true } } as MessageEvent));
    };
    return worker;
  } as unknown as typeof Worker;
  if (courtFigures) return;
  window.Image = class extends Image {
    override set src(url: string) {
      if (!url.includes('/courts/')) super.src = url;
    }
  };
}

export const untilStored = (page: Page): Promise<void> =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

export const test = base.extend<Fixtures, { site: Site }>({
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
  /** The solver works out each deal's par, which takes a core from tests that have no use for it. */
  solver: [true, { option: true }],
  /** It also looks among random deals for the next game's, or a race's. */
  dealsAhead: [false, { option: true }],
  /** Their pictures are a third of the work of opening a table. */
  courtFigures: [false, { option: true }],
  wanted: ({ solver, dealsAhead, courtFigures }, use) => use({ solver, dealsAhead, courtFigures }),
  context: async ({ context, wanted }, use) => {
    await context.addInitScript(spareWork, wanted);
    const faults = watchForFaults(context);
    await use(context);
    expect(faults).toEqual([]);
  },
  /** Opens a page on another device, which shares no storage with the test's own. */
  newDevice: async ({ browser, wanted }, use) => {
    const devices: { context: BrowserContext; faults: string[] }[] = [];
    await use(async ({ solver = wanted.solver, ...options } = {}) => {
      const context = await browser.newContext(options);
      await context.addInitScript(spareWork, { ...wanted, solver });
      devices.push({ context, faults: watchForFaults(context) });
      return context.newPage();
    });
    for (const { context } of devices) await context.close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export const expect = baseExpect.configure({ timeout: 15_000 });

/** After one visit to `url` its server is stopped. The page is still on that first table. */
export const offlineTest = test.extend<{ url: string }>({
  serviceWorkers: 'allow',
  url: async ({ page }, use) => {
    const { url, stop } = await serve(DIST);
    await page.goto(url);
    await untilStored(page);
    await stop();
    await use(url);
  },
});
