import { boxesOf, coloursUnder, INK, PAPER, RED } from './support/canvas';
import { dataReport, downloaded, importFile, openStats } from './support/data';
import { expect, test } from './support/site';
import { button, card, expectMoves, fromMenu, open, place, stored, toolbar, turnOn } from './support/table';

test.use({ solver: false });

const FRAME_MS = 16;

const root = (page) => page.locator('html');
const choose = (page, group, name) => page.getByRole('group', { name: group }).getByLabel(name).check();

test('the look changes at once and in other tabs, is there before any script, and travels in a backup', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('rules/spider/');
  await open(page, 'klondike/?deal=1');
  await fromMenu(page, 'Settings');
  await page.getByLabel('Hide the clock').check();
  await button(page, 'Looks').press('Enter');
  await choose(page, 'Table colour', 'Sand');
  await choose(page, 'Back colour', 'Blue');
  await expect.poll(() => coloursUnder(place(page, 's'))).toContain('ff8c4725');
  await expect(page.getByRole('banner').getByText('Time')).toBeHidden();
  for (const tab of [page, other]) await expect(root(tab)).toHaveCSS('color-scheme', 'light only');

  await other.route('**/*.js', (route) => route.abort());
  await other.reload();
  await expect(root(other)).toHaveCSS('color-scheme', 'light only');
  await expect.poll(() => stored(page, 'settings')).toEqual(expect.arrayContaining(['sand', 'blue', true]));

  await openStats(page);
  const backup = await downloaded(page, 'Export backup');
  expect(JSON.parse(backup).settings).toMatchObject({ table: 'sand', back: 'blue', hideClock: true });
  await button(page, 'Erase everything').click();
  await button(page, 'Erase').click();
  await expect(root(page)).toHaveCSS('color-scheme', 'dark');
  await importFile(page, backup);
  await expect(dataReport(page)).toContainText('Restored');
  await expect(root(page)).toHaveCSS('color-scheme', 'light only');
});

test('the menu opens on Restart and the levels, and the header leads with what is chosen', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page, 'klondike/?deal=1');
  await button(page, 'Menu').click();
  await expect(button(page, 'Restart')).toBeInViewport({ ratio: 1 });
  await button(page, 'Easy').click();
  await expect(page).toHaveURL(/draw=1$/);
  await expect.poll(() => stored(page, 'settings')).toContainEqual({ 'klondike-1': 0 });

  const leader = page.getByRole('banner').locator('.leading dt');
  await expect(leader).toHaveText('Moves');
  await fromMenu(page, 'Settings');
  await choose(page, 'show first', 'Points');
  await expect(leader).toHaveText('Points');
  await choose(page, 'show first', 'Nothing');
  await expect(page.locator('.table-header .scores')).toBeHidden();
});

test('four colours, high contrast and larger indices each redraw the cards', async ({ page }) => {
  /** How dark a card's strip is from 0 to 1, as it would look in greyscale. */
  const darkness = (name) =>
    card(page, name).evaluate((element) => {
      const canvas = document.querySelector('#cards');
      const [inner, outer] = [element, canvas].map((one) => one.getBoundingClientRect());
      const { data } = canvas
        .getContext('2d')
        .getImageData(inner.x - outer.x, inner.y - outer.y, inner.width, 20);
      const greens = data.filter((_, index) => index % 4 === 1);
      return 1 - greens.reduce((sum, green) => sum + green, 0) / greens.length / 255;
    });
  await open(page, './?deal=1');
  await expect.poll(() => coloursUnder(card(page, 'JD'))).toContain(RED);
  await turnOn(page, 'Four-colour deck');
  for (const [name, colour] of Object.entries({ JD: 'ff0056b8', '2H': 'ff3514cc', KC: 'ffa63e14', KS: INK }))
    await expect.poll(() => coloursUnder(card(page, name))).toEqual(expect.arrayContaining([colour, PAPER]));

  await turnOn(page, 'High contrast');
  await expect.poll(async () => (await darkness('JD')) - (await darkness('KC'))).toBeGreaterThan(0.25);

  const [before] = await boxesOf(card(page, 'JD'));
  await turnOn(page, 'Larger numbers');
  expect((await boxesOf(card(page, 'JD')))[0].height).toBeGreaterThan(before.height * 1.15);
});

test('the left-handed layout swaps the sides but for Undo, upright and on its side, and still plays', async ({
  page,
}) => {
  await open(page, 'klondike/?deal=1');
  await turnOn(page, 'Left-handed');
  for (const [viewport, third] of [
    [{ width: 320, height: 568 }, 0],
    [{ width: 568, height: 320 }, 2],
  ]) {
    await page.setViewportSize(viewport);
    await expect
      .poll(async () => Math.floor((3 * (await boxesOf(place(page, 's')))[0].left) / viewport.width))
      .toBe(third);
    expect((await boxesOf(toolbar(page, 'Undo')))[0].right).toBeLessThan(viewport.width * 0.3);
  }
  await place(page, 's').click();
  await expect(place(page, 'w').locator('[data-card]')).toHaveCount(1);
});

test('a card takes 440, 220 or 110 ms to land, by the animation speed, or no time @thorough', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 390, height: 780 });
  await page.clock.install();
  await open(page, './?deal=1');
  await fromMenu(page, 'Settings');
  await page.evaluate(() => document.fonts.ready);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const picture = () => page.locator('#cards').evaluate((canvas) => canvas.toDataURL());
  const pictureAfter = (ms) => page.clock.runFor(ms).then(picture);
  for (const [speed, keys, ms] of [
    ['Slow', '1a', 440],
    ['Normal', 'ad', 220],
    ['Fast', 'da', 110],
    ['None', 'ad', 0],
  ]) {
    if (speed !== 'Slow') await fromMenu(page, 'Settings');
    await choose(page, 'Animation speed', speed);
    await page.keyboard.press('Escape');
    const before = await pictureAfter(FRAME_MS);
    await page.keyboard.type(keys);
    const early = await pictureAfter(ms * 0.75);
    const onTime = await pictureAfter(ms * 0.25 + 2 * FRAME_MS);
    const landed = await pictureAfter(1000);
    expect([landed === before, early === landed, onTime === landed], speed).toEqual([false, false, true]);
  }
});

test('sounds and haptics are off until they are asked for @thorough', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = { notes: 0, pulses: 0 };
    navigator.vibrate = () => ++window.felt.pulses > 0;
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      window.felt.notes++;
      start.apply(this, given);
    };
  });
  const felt = () => page.evaluate(() => window.felt);
  await open(page, './?deal=1');
  await page.keyboard.type('1a');
  await turnOn(page, 'Vibration');
  await page.keyboard.type('1b');
  // One as a sample, and one for the move.
  await expect.poll(felt).toEqual({ notes: 0, pulses: 2 });
  await turnOn(page, 'Sounds');
  // The sample is a deal of eight cards, each three puffs of noise.
  await expect.poll(felt).toEqual({ notes: 24, pulses: 3 });
  await page.keyboard.press('z');
  await expect.poll(felt).toEqual({ notes: 27, pulses: 4 });
});

test('letter and number keys can be turned off @thorough', async ({ page }) => {
  await open(page, './?deal=1');
  await page.keyboard.type('1a');
  await turnOn(page, 'Ignore letter and number keys');
  await page.keyboard.type('1b1c');
  await page.keyboard.press('Control+z');
  await expectMoves(page, 0);
});

test('the look outlasts a page that cannot read storage @thorough', async ({ page }) => {
  await open(page, './');
  await turnOn(page, 'High contrast');
  await page.addInitScript(() => (indexedDB.open = undefined));
  await open(page, './');
  await expect(root(page)).toHaveClass('high-contrast');
});

test('a browser’s forced dark mode leaves the Sand table as it is @thorough', async ({ page, context }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('rules/spider/');
  await root(page).evaluate((html) => html.classList.add('table-sand'));
  await page.evaluate(() => document.fonts.ready);
  const clip = { x: 0, y: 0, width: 1000, height: 120 };
  const plain = await page.screenshot({ clip });
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await page.screenshot({ clip })).equals(plain)).toBe(true);
});
