import sharp from 'sharp';
import { winOf } from '../support/games';
import { coloursUnder, PAPER } from './support/canvas';
import { downloaded, openStats } from './support/data';
import { expect, test } from './support/site';
import { button, fromMenu, open, place, playByKeyboard, table, winFromStored } from './support/table';

test.use({ solver: false, viewport: { width: 390, height: 780 } });

const picture = (page, selector) => page.locator(selector).evaluate((canvas) => canvas.toDataURL());
const cloth = (page) => page.locator('.screen').evaluate((one) => getComputedStyle(one).backgroundImage);
const photos = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('photo')));

const give = (page, use, buffer) =>
  page
    .locator(`[data-photo="${use}"] input`)
    .setInputFiles({ name: 'a.jpg', mimeType: 'image/jpeg', buffer });

/** As a phone saves it: lying on its side, with a note to turn it. Upright, it is white above and black below. */
const phonePhoto = () =>
  sharp({ create: { width: 1000, height: 1500, channels: 3, background: '#fff' } })
    .extend({ right: 1000, background: '#000' })
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

test('each choice shows in the preview, and a photo stays on the device until it is removed', async ({
  page,
}) => {
  await open(page, 'klondike/?deal=1');
  await fromMenu(page, 'Looks');
  const seen = [];
  for (const name of ['Web', 'Classic', 'Lattice', 'Waves', 'Rosette', 'Tartan']) {
    await page.getByRole('radio', { name }).press('Space');
    await expect.poll(async () => seen.includes(await picture(page, '.preview canvas')), name).toBe(false);
    seen.push(await picture(page, '.preview canvas'));
  }
  await page.getByRole('radio', { name: 'Wood' }).press('Space');
  await expect.poll(() => cloth(page)).toContain('blob:');

  const [problem, photo] = [page.locator('#looks [role="alert"]'), await phonePhoto()];
  await give(page, 'table', Buffer.from('no picture'));
  await expect(problem).toContainText('not a picture');
  for (const use of ['table', 'back']) await give(page, use, photo);
  await expect.poll(() => coloursUnder(place(page, 's'))).toContain('ff000000');
  await expect.poll(() => cloth(page)).toContain('data:image/jpeg');
  await expect(problem).toBeEmpty();
  const kept = sharp(Buffer.from(/base64,([^"]+)/.exec(await cloth(page))[1], 'base64'));
  const { data, info } = await kept.greyscale().raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height, data[info.width - 1], data.at(-info.width)]).toEqual([1200, 1600, 255, 0]);

  await button(page, 'Remove the table’s photo').press('Enter');
  await expect.poll(() => cloth(page)).toContain('blob:');
  await expect(page.getByRole('radio', { name: 'Wood' })).toBeChecked();

  await openStats(page);
  const backup = await downloaded(page, 'Export backup');
  expect(JSON.parse(backup).settings).toMatchObject({ face: 'classic', pattern: 'tartan', texture: 'wood' });
  expect(String(backup)).not.toMatch(/photo|image/i);
  expect(await photos(page)).toHaveLength(1);
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').press('Enter');
  await expect.poll(() => photos(page)).toEqual([]);
});

test('a photo that has gone or is damaged leaves the pattern in its place @thorough', async ({ page }) => {
  await open(page, 'klondike/?deal=1');
  await fromMenu(page, 'Looks');
  await give(page, 'back', await phonePhoto());
  await expect.poll(() => coloursUnder(place(page, 's'))).toContain('ff000000');
  for (const stored of ['data:image/jpeg;base64,AAAA', '']) {
    await page.evaluate((text) => localStorage.setItem('spidercells:photo:back', text), stored);
    await open(page, 'klondike/?deal=1');
    await expect.poll(() => coloursUnder(place(page, 's'))).toContain('ff30228f');
    expect(await coloursUnder(place(page, 's'))).not.toContain('ff000000');
    expect(await coloursUnder(place(page, '1'))).toContain(PAPER);
  }
});

test('the cascade leaves trails, and a tap wipes them @thorough', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(() => (Math.random = () => 0.2));
  await open(page, 'klondike/');
  const play = (_, steps) =>
    page.waitForSelector('#result', { state: 'attached' }).then(() => playByKeyboard(page, steps));
  await winFromStored(page, 'klondike-1', 2, winOf('klondike-1', 2), { play });
  const paperShare = () =>
    page.locator('#cards').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((alpha, at) => at % 4 === 3 && alpha === 255).length / (data.length / 4);
    });
  await expect.poll(paperShare, { intervals: [100] }).toBeGreaterThan(0.3);
  await table(page).click({ position: { x: 195, y: 20 }, force: true });
  await expect.poll(paperShare, { timeout: 2000 }).toBeLessThan(0.15);
  await expect(page.locator('#result')).toBeVisible();
});
