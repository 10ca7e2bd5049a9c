import { gameOf, poolOf, STUCK, winOf } from '../support/games';
import { expect, test } from './support/site';
import {
  button,
  card,
  cardsIn,
  drag,
  expectDeal,
  expectMoves,
  expectReady,
  fromMenu,
  middleOf,
  open,
  openAndPlay,
  place,
  shown,
  status,
  stored,
  table,
  toolbar,
} from './support/table';

test.use({ solver: false });

test('Undo, Redo and Restart, by button and by key', async ({ page }) => {
  await open(page, './?deal=1');
  const start = await shown(page);
  await expect(toolbar(page, 'Undo')).toBeDisabled();
  await openAndPlay(page, 'spidercells', 1, '1a 1b 31');
  const played = await shown(page);
  for (const [key, moves] of [
    ['z', 2],
    ['Control+z', 1],
    ['Meta+z', 0],
    ['Shift+Z', 1],
    ['Control+Shift+Z', 2],
  ]) {
    await page.keyboard.press(key);
    await expectMoves(page, moves);
  }
  await toolbar(page, 'Undo').click();
  await fromMenu(page, 'Restart');
  await expect(toolbar(page, 'Undo')).toBeEnabled();
  expect(await shown(page)).toEqual(start);
  for (let count = 0; count < 3; count++) await toolbar(page, 'Redo').click();
  expect(await shown(page)).toEqual(played);
  await expect(toolbar(page, 'Redo')).toBeDisabled();
});

test('a refused drop changes nothing and says why', async ({ page }) => {
  await open(page, './?deal=1');
  const before = await shown(page);
  await drag(page, await middleOf(card(page, '6S')), await middleOf(place(page, '3')));
  await expect(status(page)).toContainText('The 6 of spades cannot go onto the 2 of hearts');
  expect(await shown(page)).toEqual(before);
});

test('Spider deals by click and by D, counts points, and refuses to deal over a gap', async ({ page }) => {
  await open(page, 'spider/?suits=1&deal=1');
  await place(page, 's').click();
  await page.keyboard.press('d');
  await expect(cardsIn(page, '1')).toHaveCount(3);
  await expect(page.getByRole('banner')).toContainText(/Points\s*498/);
  await fromMenu(page, 'Restart');
  const line = winOf('spider-1', 1);
  const toGap = line.slice(0, line.indexOf('06v6'));
  await openAndPlay(page, 'spider-1', 1, toGap);
  await page.keyboard.press('d');
  await expect(status(page)).toContainText('put a card in every empty pile first');
  await expectMoves(page, toGap.length);
});

test('when no move helps the table says so, and offers ways on', async ({ page }) => {
  await openAndPlay(page, ...STUCK);
  await expect(table(page)).toHaveAttribute('data-status', 'stuck');
  await expect(status(page)).toContainText('no move helps');
  await expect(status(page).getByRole('button')).toHaveText([
    'Undo',
    'Restart',
    'Review',
    'New game',
    'Back to the last winnable position',
    '',
  ]);
  await button(status(page), 'Undo').click();
  await expect(table(page)).toHaveAttribute('data-status', 'playing');
  await expect(status(page)).not.toContainText('no move helps');
});

test('the Stuck notice stays for as long as the game is stuck, and has a way back @thorough', async ({
  page,
}) => {
  await openAndPlay(page, 'spidercells', 617, '4b 3c 7a 1d 58');
  await button(status(page), 'Undo').click();
  await expectMoves(page, 4);
  await expect(table(page)).toHaveAttribute('data-status', 'stuck');
  await expect(button(status(page), 'Back to the last winnable position')).toBeVisible();
});

test('New game gives up the game and drops its deal from the address, and the game can be had back', async ({
  page,
}) => {
  await openAndPlay(page, 'spider-2', 1, '79 76');
  await toolbar(page, 'New game').dblclick();
  await expectMoves(page, 0);
  await expect(page).toHaveURL('spider/?suits=2');
  await expect.poll(() => stored(page)).toMatchObject([{ deal: 1, status: 'given-up' }]);
  await button(status(page), 'Go back to it').click();
  await expectMoves(page, 2);
  await expect.poll(() => stored(page)).toMatchObject([{ deal: 1, status: 'playing' }]);
});

test('Give up is kept through a reload, until the game is taken up again @thorough', async ({ page }) => {
  await openAndPlay(page, 'spidercells', 1, '1a');
  await fromMenu(page, 'Give up');
  await page.reload();
  await expect(status(page)).toContainText('You gave up deal 1');
  expect(await stored(page)).toMatchObject([{ status: 'given-up' }]);
  await button(status(page), 'Take it up again').click();
  await expect.poll(() => stored(page)).toMatchObject([{ status: 'playing', steps: '1a' }]);
});

test('a typed deal is checked, and the game that it displaces waits in the history @thorough', async ({
  page,
}) => {
  await openAndPlay(page, 'spidercells', 1, '1a 1b');
  await fromMenu(page, 'Deal number');
  await page.keyboard.type('zero\n');
  await expect(page.getByRole('alert')).toContainText('"zero" is not a deal number');
  await page.getByRole('textbox').fill('617');
  await page.keyboard.press('Enter');
  await expectDeal(page, 617);
  await expect(page).toHaveURL('./?deal=617');
  await page.getByRole('link', { name: 'Stats' }).click();
  await page.getByRole('link', { name: /Deal 1 In progress · 2 moves/ }).click();
  await expectMoves(page, 2);
  await page.reload();
  await expectDeal(page, 1);
});

test('Copy link copies the deal, or shows it where there is no clipboard @thorough', async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'spider/?suits=4&deal=7');
  await fromMenu(page, 'Copy link');
  await expect(status(page)).toContainText('copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}spider/?suits=4&deal=7`);
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await fromMenu(page, 'Copy link');
  await expect(page.getByRole('textbox')).toHaveValue(`${site.url}spider/?suits=4&deal=7`);
});

test('the chooser finds and switches games, each waits, and Spider remembers its suits', async ({ page }) => {
  const picker = page.getByRole('banner').getByRole('button');
  const links = page.getByRole('dialog').getByRole('link');
  const pictures = [];
  page.on('request', (request) => request.url().includes('games.svg') && pictures.push(request));
  await openAndPlay(page, 'spidercells', 1, '1a');
  await expect(page.locator('[data-choice="spidercells"]')).toContainText('1 move');
  expect(pictures).toEqual([]);
  await picker.click();
  await expect(button(page, 'Close')).toBeFocused();
  await expect.poll(() => pictures.length).toBeGreaterThan(0);
  await page.getByRole('searchbox').fill('poker');
  await expect(page.getByRole('dialog')).toContainText('No game here is called "poker"');
  await page.getByRole('searchbox').fill('demon');
  await expect(links).toHaveText(['Canfield']);
  await page.getByRole('searchbox').clear();
  await page.getByRole('button', { name: 'Options for Spider ·' }).click();
  await button(page, '4 suits').click();
  await button(page, 'Hard').click();
  await page.getByRole('link', { name: 'Play', exact: true }).click();
  await expect(table(page)).toHaveAttribute('data-game', 'spider-4');
  expect(poolOf(gameOf('spider-4'), 2)).toContain(Number(await table(page).getAttribute('data-deal')));
  await page.keyboard.press('d');
  await picker.click();
  await expect(links).toContainText(['Spider', 'SpiderCells', 'Solitaire (Klondike)', 'FreeCell']);
  await page.getByRole('link', { name: 'SpiderCells', exact: true }).click();
  await expectDeal(page, 1);
  await expectMoves(page, 1);
  await open(page, 'spider/');
  await expect(table(page)).toHaveAttribute('data-game', 'spider-4');
  await expectMoves(page, 1);
});

for (const [address, named] of [
  ['./?deal=<b>0</b>', '"<b>0</b>"'],
  ['spider/?suits=3', '"3"'],
]) {
  test(`${address} gets a message and a way on, and stores nothing`, async ({ page }) => {
    await page.goto(address);
    await expect(status(page)).toContainText(named);
    expect(await page.evaluate(() => indexedDB.databases())).toEqual([]);
    await status(page).getByRole('link').click();
    await expectReady(page);
  });
}

test('it plays without what plain http lacks', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['serviceWorker', 'clipboard', 'locks', 'storage'])
      Reflect.deleteProperty(Navigator.prototype, name);
    for (const name of ['randomUUID', 'subtle']) Reflect.deleteProperty(Crypto.prototype, name);
  });
  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2));
  await expect(page.getByRole('dialog', { name: 'You won!' })).toBeVisible();
});
