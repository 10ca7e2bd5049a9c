import { overlapArea } from '../../src/table/layout/geometry';
import { winOf } from '../support/games';
import { expect, test } from './support/site';
import {
  button,
  card,
  doubleTap,
  expectMoves,
  menuEntry,
  middleOf,
  open,
  openAndPlay,
  place,
  playByTyping,
  SIZES,
  stepsOf,
  stored,
  toolbar,
} from './support/table';

test.use({ viewport: { width: 390, height: 720 }, solver: false });

const menu = (page) => page.getByRole('dialog', { name: 'Menu' });

/** What lies under a control differs with the fonts, so this counts the presses that reach the page at all. */
async function expectOnePress(page, control) {
  await page.evaluate(() => {
    window.presses = 0;
    window.onpointerdown = () => window.presses++;
  });
  await doubleTap(page, await middleOf(control));
  expect(await page.evaluate(() => window.presses)).toBe(1);
}

test('a double tap on Menu or Restart presses nothing that it uncovers, and one on Redo counts twice', async ({
  page,
}) => {
  await openAndPlay(page, 'freecell', 617, '2a 27 72 4b 46 42');
  await expectOnePress(page, toolbar(page, 'Menu'));
  await expectOnePress(page, await menuEntry(page, 'Restart'));
  await expect.poll(() => stored(page)).toMatchObject([{ steps: '2a,27,72,4b,46,42', cursor: 0 }]);
  await expectMoves(page, 0);
  await doubleTap(page, await middleOf(toolbar(page, 'Redo')));
  await expectMoves(page, 2);
});

test('a challenge leaves the result open, and a double tap on Play again leaves the new game untouched @thorough', async ({
  page,
}) => {
  await open(page, './?deal=2');
  await playByTyping(page, stepsOf('spidercells', 2, winOf('spidercells', 2)));
  const result = page.getByRole('dialog', { name: 'You won!' });
  await button(result, 'Challenge a friend').click();
  await expect(page.getByRole('textbox', { name: 'Link' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectOnePress(page, button(result, 'Play again'));
  await expectMoves(page, 0);
});

test('the result waits for a menu that was opened while the cards celebrate @thorough', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await open(page, './?deal=2');
  await page.waitForSelector('#result', { state: 'attached' });
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await playByTyping(page, stepsOf('spidercells', 2, winOf('spidercells', 2)));
  await toolbar(page, 'Menu').press('Enter');
  await page.clock.fastForward(5000);
  await expect(page.locator('dialog[open]')).toHaveId('menu');
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog[open]')).toHaveId('result');
});

test('the toolbar’s link takes no tap until the page can tell a second one', async ({ page }) => {
  const held = new Promise((resolve) => void page.route('**/PlayScreen*.js', resolve));
  await page.goto('./?deal=1', { waitUntil: 'commit' });
  const link = page.locator('.toolbar a');
  await expect(link).toHaveCSS('pointer-events', 'none');
  await (await held).continue();
  await link.click();
  await expect(page).toHaveURL(/daily/);
});

test('a held Enter opens the menu and does no more', async ({ page }) => {
  await open(page, './?deal=1');
  await toolbar(page, 'Menu').focus();
  for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('Enter');
  await expect(menu(page)).toBeVisible();
});

test.describe('with the solver', () => {
  test.use({ solver: true });

  test('a double tap on Show solution leaves it playing @thorough', async ({ page }) => {
    await open(page, './?deal=2');
    await expect(page.getByRole('banner').locator('[data-field="par"]')).toHaveText('49');
    await toolbar(page, 'Menu').click();
    await doubleTap(page, await middleOf(await menuEntry(page, 'Show solution')));
    await expectMoves(page, 2);
    await expect(toolbar(page, 'Pause')).toBeVisible();
  });
});

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a double tap that drifts plays one card or deals one row, but leafs twice through a stock', async ({
    page,
  }) => {
    for (const [address, target, gapMs, moves] of [
      ['./?deal=1', card(page, '6S'), 400, 1],
      ['spider/?deal=1', place(page, 's'), 400, 1],
      ['spider/?deal=2', place(page, 's'), 500, 2],
      ['klondike/?draw=1&deal=2', place(page, 's'), 100, 2],
    ]) {
      await open(page, address);
      // Or the last page's tap would count as the first of these.
      await page.locator('header .scores').tap();
      await doubleTap(page, await middleOf(target), { gapMs, drift: -12, byTouch: true });
      await expectMoves(page, moves);
    }
  });

  test('however slow, a second tap does not answer the question that the first one asked @thorough', async ({
    page,
  }) => {
    await open(page, './?deal=1&simple=1');
    await page.keyboard.type('1a');
    const question = page.getByRole('dialog');
    await page.waitForSelector('#leave-game', { state: 'attached' });
    await doubleTap(page, await middleOf(toolbar(page, 'New game')), { gapMs: 1500, byTouch: true });
    await button(question, 'Keep playing').press('Enter');
    for (const size of SIZES.slice(0, 5)) {
      await page.setViewportSize(size);
      for (const asking of [toolbar(page, 'New game'), button(page, 'Leave Simple mode')]) {
        const { x, y } = await middleOf(asking);
        await page.touchscreen.tap(x, y);
        const yes = await question.locator('[value="yes"]').boundingBox();
        expect(overlapArea(yes, { x: x - 30, y: y - 30, width: 60, height: 60 })).toBe(0);
        await page.keyboard.press('Escape');
      }
    }
    await expectMoves(page, 1);
  });

  test('a tap on the toolbar straight after a flicked drag is not lost @thorough', async ({
    page,
    context,
  }) => {
    await open(page, './?deal=1');
    const device = await context.newCDPSession(page);
    const [from, to, undo] = await Promise.all(
      [card(page, '6S'), place(page, 'a'), toolbar(page, 'Undo')].map(middleOf),
    );
    let at = Date.now() - 200;
    const touch = (type, ...touchPoints) =>
      device.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: (at += 10) / 1000 });
    await touch('touchStart', from);
    for (let step = 1; step <= 6; step++)
      await touch('touchMove', { x: to.x, y: from.y + ((to.y - from.y) * step) / 6 });
    await touch('touchEnd');
    await touch('touchStart', undo);
    await touch('touchEnd');
    await expect.poll(() => stored(page)).toMatchObject([{ steps: '1a', cursor: 0 }]);
  });
});
