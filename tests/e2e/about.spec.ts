import { readFileSync } from 'node:fs';
import { otherPages, PAGES } from './support/pages';
import { DIST, expect, serve, test } from './support/site';
import { button, open, status, toolbar } from './support/table';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

test.use({ solver: false, permissions: ['clipboard-read', 'clipboard-write'] });

test('a problem report has the version, the browser and the game, beside the owner’s link @thorough', async ({
  page,
}) => {
  const { url, stop } = await serve(DIST, 0, 'mailto:owner@example.org');
  await open(page, `${url}?deal=1`);
  await open(page, `${url}freecell/?deal=617`);
  await page.keyboard.type('1a');
  await toolbar(page, 'Menu').click();
  await page.getByRole('link', { name: 'About' }).click();
  await expect(page.getByRole('link', { name: 'Contact' })).toHaveAttribute(
    'href',
    'mailto:owner@example.org',
  );
  await button(page, 'Copy a problem report').click();
  await expect(status(page)).toContainText('copied');
  const report = await page.evaluate(() => navigator.clipboard.readText());
  for (const part of [`SpiderCells ${version}`, 'Chrome/', `${url}freecell/?deal=617`, 'moves=1a'])
    expect(report).toContain(part);

  await page.getByRole('link', { name: 'Read the licences' }).click();
  const licences = await page.locator('body').textContent();
  expect(licences).toContain('SIL OPEN FONT LICENSE');
  // One from a page, a worker, the service worker, and inside the MQTT library.
  for (const name of ['uplot', 'papaparse', 'workbox-precaching', '@jspm/core'])
    expect(licences).toContain(`== ${name} ==`);
  expect(licences).not.toContain('== astro ==');
  await stop();
});

test('every page has a title and a description of its own, and a share preview', async ({ request }) => {
  const [titles, descriptions] = [new Set(), new Set()];
  const addresses = [...PAGES, ...otherPages()];
  for (const address of addresses) {
    const html = await (await request.get(address)).text();
    const meta = (name) => new RegExp(`="${name}" content="([^"]+)"`).exec(html)[1];
    titles.add(meta('og:title'));
    // Strategy pages have one for each kind of adviser.
    descriptions.add(meta('description') + (address.startsWith('strategy') ? address : ''));
    expect(html).toContain(`<title>${meta('og:title')}</title>`);
    expect((await request.get(meta('og:image'))).headers()['content-type']).toBe('image/jpeg');
  }
  expect([titles.size, descriptions.size]).toEqual([addresses.length, addresses.length]);
});
