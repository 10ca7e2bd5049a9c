import { devices } from '@playwright/test';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import { button, expectMoves, open, stored, table, toolbar } from './support/table';

test.use({ solver: false, userAgent: devices['iPhone 13'].userAgent });

const FIELDS =
  'lang=en&game=spider-2&level=easy&table=blue&simple=1&largeIndices=0&fourColours=0&highContrast=0';

async function installedApp(newDevice) {
  const app = await newDevice();
  await app.addInitScript(() => {
    const { matchMedia } = window;
    window.matchMedia = (query) => matchMedia(query.includes('standalone') ? 'all' : query);
  });
  return app;
}

test('an iPhone’s installed app starts from the set-up, once, though the link ended a sentence @thorough', async ({
  page,
  newDevice,
}) => {
  await page.goto(`setup/#${FIELDS}.`);
  await expect(page.locator('#done')).toContainText('Simple mode: On');
  const manifest = await page.request.get(
    await page.locator('[rel="manifest"]').evaluate(({ href }) => href),
  );
  expect(await manifest.json()).toMatchObject({ display: 'standalone', scope: '/' });
  expect(await manifest.json()).not.toHaveProperty('start_url');

  const app = await installedApp(newDevice);
  await open(app, page.url());
  await expect(table(app)).toHaveAttribute('data-game', 'spider-2');
  await expect(app.locator('html')).toHaveClass(/simple table-blue/);
  await open(app, 'spider/?simple=0');
  await open(app, page.url());
  await expect(app.locator('html')).not.toHaveClass(/simple/);
});

test('an installed app takes a pasted set-up link', async ({ baseURL, newDevice }) => {
  const app = await installedApp(newDevice);
  await untilShown(app, 'sync/');
  await app.getByLabel('paste your games').fill(`${baseURL}setup/#${FIELDS}`);
  await app.keyboard.press('Enter');
  await expect(app.locator('#done')).toContainText('Simple mode: On');
});

test('a link that is cut short says that nothing was set', async ({ page }) => {
  await page.goto(`setup/#${FIELDS.split('&table')[0]}`);
  await expect(page.getByRole('alert')).toHaveText(/nothing was set\. Please ask for the link again\.$/);
  expect(await stored(page, 'settings')).toEqual([]);
});

test('Simple mode offers a discarded game back after a reload too @thorough', async ({ page }) => {
  await open(page, './?deal=1&simple=1');
  await page.keyboard.type('1a');
  await toolbar(page, 'New game').press('Enter');
  await button(page.getByRole('dialog'), 'New game').press('Enter');
  await expectMoves(page, 0);
  await page.reload();
  await button(page, 'Go back to it').click();
  await expectMoves(page, 1);
});
