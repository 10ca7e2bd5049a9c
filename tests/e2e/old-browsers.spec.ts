import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { walkOffline } from './support/offline-walk';
import { REMOVE_NEWER_BUILT_INS } from './support/oldest';
import { PAGES, untilShown } from './support/pages';
import { createRoom, giveUp, heading, joinRoom, startRound } from './support/race';
import { DIST, expect, serve, test } from './support/site';
import { open } from './support/table';

/** Serves a copy of the site whose workers also lose the newer built-ins. */
function serveOldest(folder) {
  cpSync(DIST, folder, { recursive: true });
  const workers = readdirSync(folder, { recursive: true }).filter((name) =>
    /^sw\.js$|worker-.*\.js$/.test(name),
  );
  expect(workers.length).toBeGreaterThanOrEqual(5);
  for (const file of workers.map((name) => join(folder, name)))
    writeFileSync(file, REMOVE_NEWER_BUILT_INS + readFileSync(file, 'utf8'));
  return serve(folder);
}

test.describe('with only the built-ins that the oldest browsers have @thorough', () => {
  test.use({ serviceWorkers: 'allow', courtFigures: true, dealsAhead: true });
  test.beforeEach(({ context }) => context.addInitScript(REMOVE_NEWER_BUILT_INS));

  test('after one visit, every page works with the server stopped', async ({ page }, info) => {
    const site = await serveOldest(info.outputPath('site'));
    await page.goto('about:blank');
    expect(
      await page.evaluate(
        () =>
          [
            [].toSorted,
            AbortSignal.timeout,
            CanvasRenderingContext2D.prototype.roundRect,
            Object.groupBy,
            Intl.Segmenter,
          ].filter(Boolean).length,
      ),
    ).toBe(0);
    await walkOffline(page, site);
    for (const address of PAGES) {
      await untilShown(page, site.url + address);
      await expect(page.locator('#cannot-start')).toHaveCount(0);
    }
    await open(page, `${site.url}?deal=2`);
    await page.getByRole('dialog').getByRole('button', { name: 'Review' }).press('Enter');
    await expect(page.locator('[data-cost]').first()).toBeVisible();
  });

  test('two players race', async ({ page, newDevice }) => {
    const other = await newDevice({ serviceWorkers: 'block', solver: false });
    await other.addInitScript(REMOVE_NEWER_BUILT_INS);
    await joinRoom(other, 'Bo', await createRoom(page, 'Ann'));
    await startRound(page, [page, other]);
    for (const racer of [page, other]) await giveUp(racer);
    await expect(heading(page, 'Nobody finished')).toBeVisible();
  });
});

test('a browser that is too old is told so', async ({ page }) => {
  await page.addInitScript(() => delete Array.prototype.findLast);
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await page.goto('./');
  await expect(page.getByRole('alert')).toContainText('This browser is too old');
});

for (const [fault, breakIt] of Object.entries({
  'its script cannot be fetched': (page) => page.route('**/table.*.js', (route) => route.abort()),
  'start-up throws': (page) => page.addInitScript(() => delete window.ResizeObserver),
})) {
  test(`the page says so when ${fault}`, async ({ browser, site }) => {
    // A context of its own, since any other fails its test on a script error.
    const page = await browser.newPage();
    await breakIt(page);
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toContainText('could not start');
    await page.close();
  });
}
