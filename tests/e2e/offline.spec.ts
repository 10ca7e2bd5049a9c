import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser } from '../../scripts/browser.js';
import { winOf } from '../support/games';
import { downloaded, figure } from './support/data';
import { buildWith, DIST, expect, serve, test, untilStored } from './support/site';
import {
  button,
  expectMoves,
  expectReady,
  fromMenu,
  open,
  playByTyping,
  status,
  stepsOf,
  table,
  toolbar,
} from './support/table';

test.use({ serviceWorkers: 'allow' });

for (const path of ['/', '/games/solitaire']) {
  test(`after one visit at ${path}, every page works with the server stopped`, async ({ page }, info) => {
    const { url, stop } = await serve(
      path === '/' ? DIST : buildWith({ BASE_PATH: path }, info.outputPath('site')),
    );
    const failed = [];
    page.on('response', (response) => response.ok() || failed.push(response.url()));
    await open(page, url);
    await untilStored(page);
    await stop();

    const courts = page.waitForResponse('**/courts/KS.svg');
    await open(page, `${url}?deal=2`);
    expect((await courts).ok()).toBe(true);
    await page.keyboard.press('h');
    await expect(status(page)).toContainText('Move the');
    await expect(page.getByRole('banner')).toContainText('Medium');
    await playByTyping(page, stepsOf('spidercells', 2, winOf('spidercells', 2)));
    await expect(table(page)).toHaveAttribute('data-status', 'won');
    for (const [address, suits] of [
      ['spider/?suits=1', 1],
      ['spider?suits=2', 2],
      ['spider/?suits=4&deal=5', 4],
    ]) {
      await open(page, url + address);
      await expect(table(page)).toHaveAttribute('data-game', `spider-${suits}`);
    }
    await page.getByRole('link', { name: 'How to play' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play Spider');
    await page.getByRole('link', { name: 'SpiderCells' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('How to play SpiderCells');
    await page.clock.setFixedTime('2026-12-25T12:00Z');
    await page.getByRole('link', { name: 'Daily' }).click();
    await page.getByRole('link', { name: /^Spider, 2 suits/ }).click();
    await expect(page.getByRole('banner')).toContainText('Daily, 2');
    await page.getByRole('link', { name: 'Stats' }).click();
    await expect(figure(page, 'Won')).toHaveText('1');
    expect(JSON.parse(await downloaded(page, 'Export backup')).games).toHaveLength(1);
    await page.goto(`${url}no/such/page`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
    await page.getByRole('link', { name: 'Play SpiderCells' }).click();
    await expectReady(page);
    expect(failed).toEqual([]);
  });
}

test('an update is offered, never forced, and keeps the game', async ({ page, context }, info) => {
  const folder = info.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  const edit = (file, pattern, replacement) =>
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(pattern, replacement));
  const { url, stop } = await serve(folder);
  await open(page, `${url}?deal=1`);
  await untilStored(page);
  await page.keyboard.type('1a1b');
  const other = await context.newPage();
  await open(other, `${url}spider/`);
  await other.evaluate(() => (window.neverReloaded = true));

  edit('index.html', '<title>', '<title>Next ');
  edit('sw.js', /"revision":"/g, '$&next');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(status(page)).toContainText('A new version is ready');
  await page.keyboard.type('31');
  await expect(page).not.toHaveTitle(/Next/);
  await button(status(page), 'Update').click();
  await expect(page).toHaveTitle(/Next/);
  await expectMoves(page, 3);
  expect(await other.evaluate(() => window.neverReloaded)).toBe(true);

  await stop();
  await page.reload();
  await expect(page).toHaveTitle(/Next/);
  await expectMoves(page, 3);
});

test('the browser finds nothing against installing it', async ({ playwright, launchOptions, site }, info) => {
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
  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const apple = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  for (const { src, sizes } of [...icons, { src: apple, sizes: '180x180' }]) {
    const png = await (await page.request.get(new URL(src, site.url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
});

test('Install uses the browser’s prompt where there is one, and goes once installed', async ({ page }) => {
  await open(page, './');
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await fromMenu(page, 'Install');
  await toolbar(page, 'Menu').click();
  await expect(button(page, 'Keys')).toBeVisible();
  await expect(button(page, 'Install')).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1' });

  test('Install gives the steps', async ({ page }) => {
    await open(page, './');
    await fromMenu(page, 'Install');
    await expect(page.getByRole('dialog').getByRole('listitem')).toContainText([
      'Share',
      'Add to Home Screen',
      'Add',
    ]);
  });
});
