import { devices } from '@playwright/test';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import { open, table } from './support/table';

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

test('an iPhone’s installed app starts from the set-up, once, though the link ended a sentence', async ({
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
