import { expect, test } from './support/site';
import {
  card,
  cardsIn,
  expectMoves,
  middleOf,
  open,
  place,
  shown,
  status,
  stored,
  toolbar,
  turnOn,
} from './support/table';

test.use({ solver: false });

async function startDrag(page) {
  await open(page, './?deal=1');
  const from = await middleOf(card(page, '6S'));
  const to = await middleOf(place(page, 'b'));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
}

test('a resize in mid-drag puts the card back @thorough', async ({ page }) => {
  await startDrag(page);
  const { width } = await card(page, '6S').boundingBox();
  await page.setViewportSize({ width: 700, height: 800 });
  await expect.poll(async () => (await card(page, '6S').boundingBox()).width).not.toBe(width);
  await page.mouse.up();
  await expectMoves(page, 0);
  await card(page, '6S').click();
  await expectMoves(page, 1);
});

test('a move by key in mid-drag ends the drag @thorough', async ({ page }) => {
  await startDrag(page);
  await page.keyboard.type('1a');
  await page.mouse.up();
  expect((await shown(page)).slice(0, 2)).toEqual(['6S', '']);
});

test('a pen drags like a mouse @thorough', async ({ page, context }) => {
  await open(page, './?deal=1');
  const device = await context.newCDPSession(page);
  const pen = async (type, locator) =>
    device.send('Input.dispatchMouseEvent', {
      type,
      ...(await middleOf(locator)),
      button: 'left',
      clickCount: 1,
      pointerType: 'pen',
    });
  await pen('mousePressed', card(page, '6S'));
  await pen('mouseMoved', place(page, 'c'));
  await pen('mouseReleased', place(page, 'c'));
  await expect(cardsIn(page, 'c')).toHaveAttribute('data-card', '6S');
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  async function touchScreen(page) {
    await open(page, './?deal=1');
    const device = await page.context().newCDPSession(page);
    const [from, to, other] = await Promise.all(
      [card(page, '6S'), place(page, 'c'), card(page, 'TC')].map(middleOf),
    );
    const touch = (type, ...touchPoints) => device.send('Input.dispatchTouchEvent', { type, touchPoints });
    return { device, touch, from: { ...from, id: 1 }, to: { ...to, id: 1 }, other: { ...other, id: 2 } };
  }

  test('a second finger does not disturb a drag @thorough', async ({ page }) => {
    const { touch, from, to, other } = await touchScreen(page);
    await touch('touchStart', from);
    await touch('touchStart', from, other);
    await touch('touchMove', to, other);
    await touch('touchEnd');
    await expect(cardsIn(page, 'c')).toHaveAttribute('data-card', '6S');
    await expectMoves(page, 1);
  });

  test('a palm that lands before the pen, or just after it, plays nothing and leaves the pen working @thorough', async ({
    page,
  }) => {
    const { device, from, to, other } = await touchScreen(page);
    let at = Date.now() - 200;
    const send = (kind, event) =>
      device.send(`Input.dispatch${kind}Event`, { ...event, timestamp: (at += 10) / 1000 });
    const palm = (type, ...touchPoints) => send('Touch', { type, touchPoints });
    const pen = (type, { x, y }) =>
      send('Mouse', { type, x, y, button: 'left', clickCount: 1, pointerType: 'pen' });
    await palm('touchStart', other);
    await pen('mousePressed', from);
    await pen('mouseMoved', to);
    await pen('mouseReleased', to);
    await palm('touchEnd');
    await palm('touchStart', other);
    await palm('touchEnd');
    await expect(cardsIn(page, 'c')).toHaveAttribute('data-card', '6S');
    await expectMoves(page, 1);
  });

  test('a cancelled touch moves nothing, and the next one works @thorough', async ({ page }) => {
    const { touch, from, to } = await touchScreen(page);
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchCancel');
    await card(page, 'TC').tap();
    await expectMoves(page, 1);
    await expect(cardsIn(page, '1').last()).toHaveAttribute('data-card', '6S');
  });
});

test('tap to select is remembered', async ({ page }) => {
  await open(page, './?deal=1');
  await turnOn(page, 'Tap to select');
  await expect.poll(() => stored(page, 'settings')).toContain(true);
  await page.reload();
  await card(page, '6S').click();
  await expect(card(page, '6S')).toHaveAttribute('aria-pressed', 'true');
  await expectMoves(page, 0);
});

test('the table is one tab stop with a visible focus, which follows a moved card', async ({ page }) => {
  await open(page, './?deal=1');
  await page.getByRole('link', { name: 'How to play' }).focus();
  await page.keyboard.press('Tab');
  await expect(card(page, '6S')).toBeFocused();
  await expect(card(page, '6S')).toHaveCSS('outline-style', 'solid');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(card(page, '6S')).not.toHaveAttribute('aria-pressed');
  await page.keyboard.type('1c');
  await expect(cardsIn(page, 'c')).toBeFocused();
  await page.keyboard.press('z');
  await expect(place(page, 'c').getByRole('button', { name: 'Cell C, empty' })).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(toolbar(page, 'Undo')).toBeFocused();
});

test('? lists the keys, and keys do not reach the table behind a dialog', async ({ page }) => {
  await open(page, 'spider/?deal=1');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Deal from the stock');
  await page.keyboard.press('d');
  await expectMoves(page, 0);
});

test('a screen reader’s clicks pick up and put down, and it hears what happened', async ({ page }) => {
  await open(page, 'spider/?suits=4&deal=1');
  await expect(place(page, '9')).toHaveAccessibleName('Pile 9, 4 face down, 1 face up');
  await expect(page.locator('[data-card]')).toHaveCount(10);
  await page.getByRole('button', { name: '8 of diamonds, pile 9' }).dispatchEvent('click');
  await expect(status(page)).toContainText(
    'Holding the 8 of diamonds. It can go onto the 9 of diamonds in pile 5, onto the 9 of spades in pile 6 or',
  );
  await page.getByRole('button', { name: '9 of diamonds, pile 5' }).dispatchEvent('click');
  await expect(status(page)).toContainText(
    'Moved the 8 of diamonds from pile 9 onto the 9 of diamonds in pile 5. Pile 9 shows the 2 of spades.',
  );
});

test('after New game is clicked, Space on the table does not press it again', async ({ page }) => {
  await open(page, 'spider/');
  for (const deal of [() => place(page, 's').click(), () => page.keyboard.press('d')]) {
    await toolbar(page, 'New game').click();
    await deal();
    await page.keyboard.press('Space');
    await expectMoves(page, 1);
  }
});

test('a double click on the stock deals once', async ({ page }) => {
  await open(page, 'spider/');
  await place(page, 's').dblclick();
  await expectMoves(page, 1);
});

test('keys work on Russian and French keyboards @thorough', async ({ page, context }) => {
  await open(page, './?deal=1');
  const device = await context.newCDPSession(page);
  const press = (key, code) => device.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code });
  await press('&', 'Digit1');
  await press('ф', 'KeyA');
  await expect(cardsIn(page, 'a')).toHaveAttribute('data-card', '6S');
  await press('я', 'KeyZ');
  await expectMoves(page, 0);
});

test('a right click sends a card to a foundation, and nowhere else', async ({ page }) => {
  await open(page, 'klondike/?draw=1&deal=1');
  // A tap would put the jack on a queen.
  await card(page, 'JD').click({ button: 'right' });
  await card(page, 'AH').click({ button: 'right' });
  await expect(cardsIn(page, 'h')).toHaveAttribute('data-card', 'AH');
  await expectMoves(page, 1);
});
