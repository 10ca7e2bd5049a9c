import { readFileSync } from 'node:fs';
import { chromium, type Page, type Browser, type BrowserContextOptions } from '@playwright/test';
import config from '../../playwright.config';
import { ensureBrowser } from '../../scripts/browser.js';
import { DIST, serve } from '../../tests/e2e/support/site';

declare global {
  interface Window {
    /** When the page said that it was ready, once `watchReadiness` has run in it. */
    ready: Promise<number>;
  }
}

/** tsx wraps named functions in this helper, and some of them are sent to the page. */
export const NAME_HELPER = 'globalThis.__name = (named) => named';

export async function inBrowser<T>(
  work: (page: Page, browser: Browser, options: BrowserContextOptions) => Promise<T>,
  device: BrowserContextOptions = {},
  findBrowser = ensureBrowser,
): Promise<T> {
  const site = await serve(DIST);
  const browser = await chromium.launch({
    ...config.use?.launchOptions,
    executablePath: await findBrowser(),
  });
  try {
    const options = { baseURL: site.url, viewport: { width: 390, height: 780 }, ...device };
    const context = await browser.newContext(options);
    await context.addInitScript(NAME_HELPER);
    return await work(await context.newPage(), browser, options);
  } finally {
    await browser.close();
    await site.stop();
  }
}

/** The most memory that a page's process held while some work went on. Linux only, as it reads /proc. */
export async function peakMegabytes(browser: Browser, work: () => Promise<unknown>): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const renderers = process.platform === 'linux' ? processInfo.filter(({ type }) => type === 'renderer') : [];
  const megabytes = ({ id }: { id: number }): number => {
    try {
      return Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]) / 1000;
    } catch {
      // A spare process has ended.
      return 0;
    }
  };
  let peak = NaN;
  const sampler = setInterval(() => {
    if (renderers.length > 0) peak = Math.max(peak || 0, ...renderers.map(megabytes));
  }, 20);
  await work();
  clearInterval(sampler);
  return peak;
}

export function watchReadiness(): void {
  window.ready = new Promise((resolve) => {
    new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now()))).observe(document, {
      subtree: true,
      attributeFilter: location.pathname.includes('stats') ? ['aria-busy'] : ['data-status'],
    });
  });
}

/** Asks the page nothing else while it loads, since Playwright's own polling would slow it. */
export async function timeLoad(page: Page, address: string): Promise<number> {
  await page.goto('about:blank');
  await page.goto(address, { waitUntil: 'commit' });
  return page.evaluate(() => window.ready);
}
