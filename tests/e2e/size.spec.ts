import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createRoom, players } from './support/race';
import { DIST, expect, serve, test, untilStored } from './support/site';
import { button, open } from './support/table';

test.use({ courtFigures: true });

const BUDGET_BYTES = 90_000;

for (const address of ['./', 'klondike/?lang=ru']) {
  test(`${address} takes input within 90 kB of gzipped HTML, CSS, script and data`, async ({ page }) => {
    // Whatever the table waits for has finished loading by the time that it takes input.
    await page.addInitScript(() => {
      new MutationObserver(() => {
        window.loadedFirst ??= [
          // On a first visit in another language, the English page leads to that language's.
          ...new Set(
            [location.href, performance.getEntriesByType('navigation')[0].name].map(
              (url) => url.split('?')[0],
            ),
          ),
          ...performance.getEntriesByType('resource').map(({ name }) => name),
        ];
      }).observe(document, { subtree: true, attributeFilter: ['data-status'] });
    });
    await open(page, address);
    const urls = (await page.evaluate(() => window.loadedFirst)).filter(
      (url) => !/\.(woff2|png|svg)(#|$)/.test(url),
    );
    expect(urls.some((url) => url.endsWith('.js'))).toBe(true);
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await (await page.request.get(url)).body()).length;
    console.log(`${address}: ${bytes} bytes before the table takes input`);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
  });
}

test('Hint, pressed before its code has arrived, is answered when it does', async ({ page }) => {
  const held = new Promise((resolve) => void page.route('**/surroundings.*.js', resolve));
  await open(page, './?deal=1');
  await page.keyboard.type('1ah');
  await (await held).continue();
  await expect(page.locator('[data-table]')).toHaveAttribute('data-hint');
  // The menu came after its commands were bound, and follows them all the same.
  const restart = page.locator('#menu [data-action="restart"]');
  await expect(restart).toHaveAttribute('aria-disabled', 'false');
  await page.keyboard.type('z');
  await expect(restart).toHaveAttribute('aria-disabled', 'true');
});

test('the way out of Simple mode, pressed that early, is answered too', async ({ page }) => {
  const held = new Promise((resolve) => void page.route('**/surroundings.*.js', resolve));
  await open(page, './?deal=1&simple=1');
  await button(page, 'Leave Simple mode').click();
  await (await held).continue();
  await expect(button(page, 'Stay in Simple mode')).toBeFocused();
});

test('the table plays on if the rest of its code never arrives', async ({ page }) => {
  await page.route('**/surroundings.*.js', (route) => route.abort());
  await open(page, './?deal=1');
  await expect(page.getByRole('status')).toContainText('could not be fetched');
  await page.keyboard.type('1a');
  await expect(page.locator('[data-table]')).toHaveAttribute('data-moves', '1');
});

test('the table does not wait for the font or the court figures', async ({ page }) => {
  await page.route(/\.(woff2|png|svg)$/, () => undefined);
  await page.goto('./?deal=1', { waitUntil: 'commit' });
  await page.locator('[data-card="6S"]').click();
  await expect(page.locator('[data-table]')).toHaveAttribute('data-moves', '1');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  const storedUrls = (page) =>
    page.evaluate(async () => {
      const lists = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return lists.flat().map(({ url }) => url);
    });

  test('the whole offline app is within 2 MB, with all that a room and a pairing need', async ({ page }) => {
    const { url, stop } = await serve(DIST);
    await open(page, `${url}?lang=ru`);
    await untilStored(page);
    await expect.poll(async () => (await storedUrls(page)).join()).toContain('/ru/train/');
    let bytes = 0;
    for (const file of [...(await storedUrls(page)), `${url}sw.js`])
      bytes += gzipSync(await (await page.request.get(file)).body()).length;
    console.log(`${bytes} bytes are stored for offline use`);
    expect(bytes).toBeLessThanOrEqual(2_000_000);
    // A static host keeps no earlier release's files, so whatever is not stored is lost at the next release.
    const scripts = readdirSync(`${DIST}/_astro`).filter((name) =>
      /^(?!\w+\.(?!en|ru)[\w-]{2,5}\.).*\.js$/.test(name),
    );
    const stored = (await storedUrls(page)).join();
    expect(scripts.filter((name) => !stored.includes(name))).toEqual([]);

    await open(page, `${url}?lang=en`);
    await createRoom(page, 'Ann', url);
    await stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await expect(players(page)).toHaveCount(1);
  });
});
