import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ensureBrowser } from '../../scripts/browser.js';
import { DIST, expect, serve, test, untilStored } from './support/site';
import { button, expectMoves, fromMenu, open, setHidden, status, toolbar } from './support/table';
import { untilShown } from './support/pages';

test.use({ serviceWorkers: 'allow' });

test('an update is offered, never forced, keeps the game, and a tab that misses a file of its release reloads', async ({
  page,
  context,
}, info) => {
  const folder = info.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const edit = (file, pattern, replacement) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(pattern, replacement));
  const { url, stop } = await serve(folder);
  await open(page, `${url}?deal=1`);
  await untilStored(page);
  await page.keyboard.type('1a1b');
  const other = await context.newPage();
  await open(other, `${url}freecell/?deal=1`);
  await other.keyboard.type('1a');
  await expect.poll(() => other.workers()).not.toEqual([]);
  await other.evaluate(() => (window.neverReloaded = true));

  edit('index.html', '<title>', '<title>Next ');
  edit('sw.js', /"revision":"/g, '$&next');
  // The next version has other names for the table's script and its workers.
  for (const name of readdirSync(join(folder, '_astro'))) {
    if (name.endsWith('.js')) edit(`_astro/${name}`, /\/worker-/g, '$&next');
    renameSync(
      join(folder, '_astro', name),
      join(folder, '_astro', name.replace(/^(PlayScreen\.astro|worker-)/, '$&next')),
    );
  }
  for (const file of ['sw.js', 'index.html', 'freecell/index.html'])
    edit(file, /\/(PlayScreen\.astro|worker-)/g, '$&next');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(status(page)).toContainText('A new version is ready');
  await page.keyboard.type('31');
  await expect(page).not.toHaveTitle(/Next/);
  await button(status(page), 'Update').click();
  await expect(page).toHaveTitle(/Next/);
  await expectMoves(page, 3);
  expect(await other.evaluate(() => window.neverReloaded)).toBe(true);

  await button(status(other), 'Dismiss').click();
  edit('sw.js', /"revision":"/g, '$&third');
  await setHidden(other, false);
  await expect(status(other)).toContainText('A new version is ready');

  await stop();
  await page.reload();
  await expect(page).toHaveTitle(/Next/);
  await expectMoves(page, 3);
  await (await context.newCDPSession(other)).send('Network.clearBrowserCache');
  // A hidden table ends its worker, and needs it again for a hint.
  await setHidden(other, true);
  await setHidden(other, false);
  await Promise.all([other.waitForEvent('load'), other.keyboard.type('h')]);
  await expectMoves(other, 1);
  expect(await other.evaluate(() => window.neverReloaded)).toBeUndefined();
});

test.describe('with no service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a page whose files are gone reloads, but only once', async ({ page }) => {
    let loads = 0;
    page.on('request', (request) => (loads += request.isNavigationRequest()));
    await page.route('**/surroundings.*.js', (route) => route.fulfill({ status: 404 }));
    // As if the page and its script came from a cache, and the host no longer had them.
    await page.route('**/PlayScreen.*.js', (route) =>
      route.request().resourceType() === 'fetch' ? route.fulfill({ status: 404 }) : route.continue(),
    );
    const askedAgain = page.waitForResponse(
      (response) =>
        loads > 1 && response.request().resourceType() === 'fetch' && response.url().includes('PlayScreen'),
    );
    await page.goto('./?deal=1', { waitUntil: 'commit' });
    await askedAgain;
    await page.keyboard.type('1a');
    await expectMoves(page, 1);
    expect(loads).toBe(2);
  });
});

test('the browser finds nothing against installing it @thorough', async ({
  playwright,
  launchOptions,
  site,
}, info) => {
  // Any other kind of context counts as incognito, where nothing can be installed.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), {
    ...launchOptions,
    executablePath: await ensureBrowser(),
  });
  const page = await context.newPage();
  await open(page, site.url);
  await untilStored(page);
  const browser = await context.newCDPSession(page);
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await browser.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, screenshots, shortcuts, id, start_url } = JSON.parse(data);
  expect([id, start_url, ...shortcuts.map(({ url }) => url)].join(' ')).toBe(
    '/ /play/ /daily/ /klondike/ /spider/ /freecell/ /',
  );
  expect(new Set(screenshots.map((shot) => shot.form_factor))).toEqual(new Set(['wide', 'narrow']));
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const { src, sizes } of [...icons, ...screenshots, { src: apple, sizes: '180x180' }]) {
    const { width, height } = await sharp(
      await (await page.request.get(new URL(src, site.url).href)).body(),
    ).metadata();
    expect(`${width}x${height}`).toBe(sizes);
  }
  await context.close();
});

test('Install uses the browser’s prompt where there is one, goes once installed, and asks to keep storage', async ({
  page,
}) => {
  await untilShown(page, './');
  await page.evaluate(() => {
    navigator.storage.persist = async () => (window.askedToPersist = true);
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await fromMenu(page, 'Install');
  await toolbar(page, 'Menu').click();
  await expect(button(page, 'Keys')).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();
  expect(await page.evaluate(() => window.askedToPersist)).toBe(true);
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1' });

  test('Install gives the steps @thorough', async ({ page }) => {
    await open(page, './');
    await fromMenu(page, 'Install');
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
      'Share',
      'Add to Home Screen',
      'Add',
    ]);
  });
});
