import { winOf } from '../support/games';
import { cardsUnderNotices, spilledText } from './support/access';
import { boxesOf, coloursUnder, INK, PAPER, RED } from './support/canvas';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import {
  button,
  card,
  expectMoves,
  fromMenu,
  open,
  openAndPlay,
  place,
  table,
  toolbar,
} from './support/table';

test.use({ solver: false });

test('at 200% text on a small phone the cards keep their width, and a result and a notice fit @thorough', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await (await context.newCDPSession(page)).send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await open(page, 'spider/?deal=1');
  await expect(toolbar(page, 'Undo')).toHaveCSS('font-size', '26px');
  expect((await boxesOf(place(page, '1')))[0].width).toBeGreaterThan(26);

  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2));
  await expect(page.getByRole('heading', { name: 'You won!' })).toBeInViewport();
  await expect(page.locator('#result :focus')).toBeInViewport();
  await open(page, './?deal=3&lang=ru');
  await openAndPlay(page, 'spidercells', 3, winOf('spidercells', 3));
  await expect(page.locator('#result .close')).toBeInViewport({ ratio: 1 });
  expect(await spilledText(page)).toEqual([]);

  await openAndPlay(page, 'spidercells', 617, '4b 3c 7a 1d 58');
  await expect(page.locator('.notice.crowded')).toBeVisible();
  await expect.poll(() => cardsUnderNotices(page)).toEqual([]);
});

for (const [colorScheme, text] of [
  ['dark', 'ffffffff'],
  ['light', 'ff000000'],
]) {
  test(`in ${colorScheme} forced colours the cards keep theirs, and empty places take the text’s @thorough`, async ({
    page,
  }) => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme });
    await open(page, './?deal=1');
    await expect.poll(() => coloursUnder(place(page, 'a'))).toContain(text);
    await expect
      .poll(() => coloursUnder(place(page, '1')))
      .toEqual(expect.arrayContaining([RED, INK, PAPER]));
    await expect(card(page, '6S')).toHaveCSS('background-color', /, 0\)$/);
  });
}

test('the focus is kept through moves and dialogs', async ({ page }) => {
  await open(page, './?deal=1');
  await card(page, '6S').click();
  await expectMoves(page, 1);
  await expect(table(page)).toBeFocused();
  await page.keyboard.type('1b');
  await expect(place(page, 'b').getByRole('button')).toBeFocused();
  await page.keyboard.press('z');
  await expect(place(page, 'b').getByRole('button')).toBeFocused();

  for (const entry of ['Choose a game', 'Deal number', 'Keys', 'Looks', 'Settings', 'Install']) {
    await fromMenu(page, entry);
    await button(page, 'Close').click();
    await expect(toolbar(page, 'Menu')).toBeFocused();
  }

  // Safari gives a button no focus when it is clicked.
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press('?');
  await page.keyboard.press('Escape');
  await expect(table(page)).toBeFocused();
});

test('closing a notice on a page with no table keeps the focus in the page', async ({ page }) => {
  await untilShown(page, 'stats/?days=soon');
  await button(page, 'Dismiss').press('Enter');
  await expect(page.getByRole('main')).toBeFocused();
});
