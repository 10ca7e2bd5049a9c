import { TALL_FOURTH_PILE, winOf } from '../support/games';
import { cardsUnderNotices, spilledText } from './support/access';
import { boxesOf, coloursUnder, INK, PAPER, RED } from './support/canvas';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import {
  card,
  cardsIn,
  expectMoves,
  middleOf,
  open,
  openAndPlay,
  place,
  playByTyping,
  setHidden,
  SIZES,
  stepsOf,
  table,
} from './support/table';
import { THOROUGH } from '../support/thorough';

test.use({ solver: false });

async function expectAllInReach(page, { width, height }) {
  const outside = (await boxesOf(page.locator('[data-card], .toolbar > *, header dd, header dt'))).filter(
    ({ left, top, right, bottom }) => left < 0 || top < 0 || right > width + 0.5 || bottom > height + 0.5,
  );
  expect(outside).toEqual([]);
  const controls = await boxesOf(page.locator('.toolbar > :visible'));
  expect(Math.min(...controls.flatMap((box) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
  const [undo, newGame] = [controls[0], controls.at(-2)];
  expect([undo.left < 20, undo.bottom > height - 20]).toEqual([true, true]);
  expect(Math.max(newGame.left - undo.right, undo.top - newGame.bottom)).toBeGreaterThanOrEqual(44);
}

test('at every size everything is on the screen and the controls are large', async ({ page }) => {
  const nextFrame = () =>
    page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  for (const address of ['./?deal=1', 'spider/?suits=4&deal=2147483647', 'freecell/', 'klondike/?draw=3']) {
    await page.setViewportSize(SIZES[0]);
    await open(page, address);
    // The largest screen takes as long to draw as all the others.
    for (const size of THOROUGH ? SIZES : SIZES.slice(0, -1)) {
      await page.setViewportSize(size);
      await page.waitForFunction((width) => innerWidth === width, size.width);
      await nextFrame();
      await test.step(`${address} at ${size.width}x${size.height}`, () => expectAllInReach(page, size));
    }
  }
});

test('the table keeps inside the safe area', async ({ page, context }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const device = await context.newCDPSession(page);
  await device.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await open(page, 'spider/?deal=1');
  const boxes = await boxesOf(page.locator('[data-place], .toolbar button:visible'));
  expect(
    boxes.filter(({ left, right, bottom }) => left < 47 || right > 844 - 47 || bottom > 390 - 21),
  ).toEqual([]);
});

for (const viewport of SIZES.slice(0, 2)) {
  test(`at ${viewport.width}x${viewport.height} a 35-card pile opens out when focused or pressed`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await openAndPlay(page, ...TALL_FOURTH_PILE);
    const thinnest = async () => Math.min(...(await boxesOf(cardsIn(page, '4'))).map(({ height }) => height));
    await expect(place(page, '4')).toHaveAccessibleName('Pile 4, 5 face down, 30 face up');
    expect(await thinnest()).toBeGreaterThan(15);
    await page.keyboard.press('ArrowLeft');
    expect(await thinnest()).toBeLessThan(13);
    const { x, y } = await middleOf(cardsIn(page, '4').nth(10));
    await page.mouse.click(x, y);
    expect(await thinnest()).toBeGreaterThan(15);
    await cardsIn(page, '4').nth(28).click();
    await expectMoves(page, 48);
    await expect(cardsIn(page, '4')).toHaveCount(28);
  });
}

test.describe('with the court figures', () => {
  test.use({ courtFigures: true });

  test('the canvas draws each card under its element, in the screen’s own pixels at any ratio', async ({
    page,
    context,
  }) => {
    await open(page, './?deal=1');
    const device = await context.newCDPSession(page);
    for (const deviceScaleFactor of [1, 3, 1.25]) {
      await device.send('Emulation.setDeviceMetricsOverride', {
        width: 400 + 40 * deviceScaleFactor,
        height: 800,
        deviceScaleFactor,
        mobile: false,
      });
      const pixelsAcross = () =>
        page.locator('#cards').evaluate(({ width, clientWidth }) => width / clientWidth);
      await expect.poll(pixelsAcross).toBeCloseTo(deviceScaleFactor, 2);
      await expect.poll(() => coloursUnder(card(page, '2H'))).toEqual(expect.arrayContaining([RED, PAPER]));
      await expect.poll(() => coloursUnder(card(page, 'KS'))).toEqual(expect.arrayContaining([INK, PAPER]));
    }
  });
});

test('Spider dims the cards that cannot move', async ({ page }) => {
  await open(page, 'spider/?suits=4&deal=1');
  await expect.poll(() => coloursUnder(cardsIn(page, '1').first())).toContain(PAPER);
  await page.keyboard.press('d');
  await expect.poll(() => coloursUnder(cardsIn(page, '1').last())).toContain(PAPER);
  await expect.poll(() => coloursUnder(cardsIn(page, '1').first())).not.toContain(PAPER);
});

for (const [reducedMotion, animates] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with ${reducedMotion} motion, frames are drawn only while something moves @thorough`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.setViewportSize({ width: 390, height: 780 });
    await page.clock.install();
    await open(page, './?deal=1');
    await page.evaluate(() => document.fonts.ready);
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await page.clock.runFor(1000);
    await page.evaluate(() => {
      const request = requestAnimationFrame;
      window.frameCount = 0;
      window.requestAnimationFrame = (callback) => (window.frameCount++, request(callback));
    });
    const framesIn = async (ms) => {
      await page.clock.runFor(ms);
      return page.evaluate(() => [window.frameCount, (window.frameCount = 0)][0]);
    };
    await page.keyboard.type('1a');
    await expect(table(page)).toHaveAttribute('data-moves', '1');
    expect((await framesIn(400)) > 5).toBe(animates);
    expect(await framesIn(5000)).toBe(0);
  });
}

test('a notice goes where it hides no card', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openAndPlay(page, ...TALL_FOURTH_PILE);
  await page.keyboard.press('d');
  const notice = page.getByText('the stock is empty');
  await expect
    .poll(async () => (await boxesOf(notice))[0].bottom)
    .toBeLessThan((await place(page, '4').boundingBox()).y);
});

test('the stock shows its deals, and stays put and uncovered when the piles make room for a notice', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 500 });
  await open(page, 'spider/?suits=2&deal=11');
  const stock = await place(page, 's').boundingBox();
  await page.keyboard.type('dd');
  await expect(page.locator('#stock-left')).toHaveText('3');
  await page.keyboard.type('ddd');
  await expect(page.locator('[data-edge="below"]')).toContainText('no move helps');
  await expect.poll(() => cardsUnderNotices(page)).toEqual([]);
  expect(await place(page, 's').boundingBox()).toMatchObject({ x: stock.x, y: stock.y });
  expect((await boxesOf(page.locator('#notices')))[0].bottom).toBeLessThan(stock.y);
});

test('a refusal is seen whole below a notice that has made room @thorough', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 644 });
  await open(page, 'spider/?suits=2&deal=11');
  await page.keyboard.type('ddddd');
  await expect(page.locator('[data-edge="below"]')).toContainText('no move helps');
  await page.keyboard.type('12');
  await expect(page.locator('.notice').nth(1)).toBeInViewport({ ratio: 0.99 });
});

test('drawing only what has changed leaves the same picture as drawing it all @thorough', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.setViewportSize({ width: 390, height: 780 });
  await page.clock.install();
  await open(page, 'spider/?suits=4&deal=1');
  await page.evaluate(() => document.fonts.ready);
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const step of stepsOf('spider-4', 1, winOf('spider-4', 1)).slice(0, 12)) {
    await playByTyping(page, [step]);
    await page.clock.runFor(100);
  }
  const { x, y } = await middleOf(cardsIn(page, '1').last());
  await page.mouse.move(x, y);
  await page.mouse.down();
  for (const across of [40, 90, 200]) {
    await page.mouse.move(x + across, y + across / 2);
    await page.clock.runFor(400);
  }
  const changedPixels = () =>
    page.locator('#cards').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      const earlier = window.pixels ?? data;
      window.pixels = data;
      canvas.dispatchEvent(new Event('contextrestored'));
      // Smoothed edges differ a little where a clip has crossed them, and a faint pixel's colour is inexact.
      return data.filter(
        (value, at) => Math.abs(value * data[at | 3] - earlier[at] * earlier[at | 3]) > 255 * 24,
      ).length;
    });
  const drawnInParts = await coloursUnder(table(page));
  expect(drawnInParts).toEqual(expect.arrayContaining([RED, INK, PAPER]));
  await changedPixels();
  // Wiped, so that the comparison fails unless everything really is drawn again.
  await page
    .locator('#cards')
    .evaluate((canvas) => canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height));
  await page.clock.runFor(100);
  expect(await changedPixels()).toBe(0);
});

test('on a low screen the Stuck notice hides no card @thorough', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await openAndPlay(page, 'spidercells', 617, '4b 3c 7a 1d 58');
  await expect(page.getByText('no move helps')).toBeVisible();
  await expect.poll(() => cardsUnderNotices(page)).toEqual([]);
});

test('on a low screen a puzzle’s count of moves is whole @thorough', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await untilShown(page, 'train/');
  expect(await spilledText(page)).toEqual([]);
});

test('two notices show at once, and an older one waits for its turn @thorough', async ({ page }) => {
  await untilShown(page, 'stats/?game=x&level=y&days=z');
  const notices = page.locator('.notice:visible');
  await expect(notices).toHaveText([/level/, /days/]);
  await notices.last().getByRole('button').click();
  await expect(notices).toHaveText([/game/, /level/]);
});

test('a canvas that lost its picture in the background is drawn again @thorough', async ({ page }) => {
  // Either would draw the table again on arriving.
  await page.route(/\.(woff2|svg)$/, () => undefined);
  await page.goto('freecell/?deal=1', { waitUntil: 'commit' });
  await expect.poll(() => coloursUnder(card(page, '6S'))).toContain(PAPER);
  await setHidden(page, true);
  await page.locator('#cards').evaluate(async (canvas) => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    canvas.getContext('2d').clearRect(0, 0, canvas.width, canvas.height);
  });
  expect(await coloursUnder(card(page, '6S'))).not.toContain(PAPER);
  await setHidden(page, false);
  await expect.poll(() => coloursUnder(card(page, '6S'))).toContain(PAPER);
});
