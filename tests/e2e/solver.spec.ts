import { poolOf, gameOf, STUCK, winOf } from '../support/games';
import { expect, test } from './support/site';
import {
  button,
  card,
  cardsIn,
  expectMoves,
  expectReady,
  fromMenu,
  open,
  openAndPlay,
  putStored,
  setHidden,
  status,
  stored,
  table,
  toolbar,
  turnOn,
} from './support/table';

const WORKER = '**/worker-*.js';
const header = (page) => page.getByRole('banner');
const result = (page) => page.getByRole('dialog', { name: 'You won!' });

async function hint(page) {
  await page.keyboard.press('h');
  await expect(table(page)).toHaveAttribute('data-hint', /./);
  return table(page).getAttribute('data-hint');
}

/** Makes the app believe that the solver has finished with a deal, and found this line. */
async function withPar(page, game, deal, line, optimal = false, settled = true) {
  await open(page, './?deal=9');
  await putStored(page, 'deals', {
    game,
    deal,
    verdict: 'winnable',
    line: line.join(' '),
    optimal,
    grade: null,
    settled,
  });
}

/** With the clock stopped, so that the playback moves only when the test lets time pass. */
async function showSolutionAfter(page, moves) {
  await page.clock.install();
  await openAndPlay(page, 'spidercells', 2, winOf('spidercells', 2).slice(0, moves));
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await fromMenu(page, 'Show solution');
}

test('a hint is put in words, a tap on its card follows it, and it counts even before the first move', async ({
  page,
}) => {
  await withPar(
    page,
    'spidercells',
    2,
    winOf('spidercells', 2).map((move) => move.replace('a', 'x').replace('d', 'a').replace('x', 'd')),
    true,
  );
  await open(page, './?deal=2');
  await toolbar(page, 'Hint').click();
  await expect(status(page)).toContainText('Move the 5 of hearts from pile 5 to cell D.');
  await expect.poll(() => stored(page, 'current')).toMatchObject([{ hints: 1, assisted: true }]);
  await page.reload();
  await expectReady(page);
  await hint(page);
  await card(page, '5H').click();
  await expect(cardsIn(page, 'd')).toHaveAttribute('data-card', '5H');
  await expect(table(page)).not.toHaveAttribute('data-hint');
  await expect.poll(() => stored(page)).toMatchObject([{ hints: 2, assisted: true }]);
});

test('a par that may yet fall is not shown @thorough', async ({ page }) => {
  await page.route(WORKER, () => undefined);
  await withPar(page, 'spidercells', 2, winOf('spidercells', 2), false, false);
  await open(page, './?deal=2');
  await expect(header(page)).toContainText('Winnable');
  await expect(header(page).locator('[data-field="par"]')).toHaveText('…');
});

test('a lost position is called lost, and leads back to the last winnable one', async ({ page }) => {
  await openAndPlay(page, ...STUCK);
  await toolbar(page, 'Hint').click();
  await expect(status(page)).toContainText('This position cannot be won');
  await expect(header(page)).not.toContainText('Winnable');
  await button(status(page), 'Back to the last winnable position').click();
  await expect(status(page)).toContainText('This is the last position that can be won');
});

test('the indicator is off at first, and then follows each move', async ({ page }) => {
  const mark = page.locator('#indicator');
  await openAndPlay(page, ...STUCK);
  await expect(mark).toBeHidden();
  await turnOn(page, 'Show if I can still win');
  await expect(mark).toHaveText('Lost');
  await fromMenu(page, 'Restart');
  await expect(mark).toHaveText('Winnable');
  await expect.poll(() => stored(page)).toMatchObject([{ hints: 0, assisted: true }]);
});

test('a linked deal that cannot be won says so', async ({ page }) => {
  await open(page, './?deal=421');
  await expect(status(page)).toContainText('Deal 421 cannot be won');
  await button(status(page), 'New game').click();
  await expect(header(page)).toContainText('Winnable');
  await expect(status(page)).not.toContainText('cannot be won');
});

test.describe('with deals solved ahead', () => {
  test.use({ dealsAhead: true });

  test('New game deals the chosen grade: from the pool with no solver, then as solved ahead', async ({
    page,
  }) => {
    const deal = async () => Number(await table(page).getAttribute('data-deal'));
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(WORKER, (route) => held.then(() => route.continue()));
    await open(page, './');
    expect(poolOf(gameOf('spidercells'), 1)).toContain(await deal());
    await header(page).getByRole('button').click();
    await page.getByRole('button', { name: 'Options for SpiderCells' }).click();
    await button(page, 'Hard').click();
    await button(page, 'Close').click();
    await expect.poll(async () => poolOf(gameOf('spidercells'), 2).includes(await deal())).toBe(true);
    release();
    const ahead = async () =>
      (await stored(page, 'settings')).find((value) => value['spidercells hard'])?.['spidercells hard'];
    await expect.poll(ahead, { timeout: 100_000 }).toBeDefined();
    const next = await ahead();
    await toolbar(page, 'New game').click();
    expect(await deal()).toBe(next);
    await expect(header(page)).toContainText(`Hard · Deal ${next}`);
  });
});

test('Show solution plays to the win, with pause and step, never behind a sheet, and marks the game', async ({
  page,
}) => {
  await showSolutionAfter(page, 40);
  await toolbar(page, 'Menu').click();
  await page.clock.runFor(3000);
  await page.keyboard.press('Escape');
  await expectMoves(page, 40);
  await toolbar(page, 'Step').click();
  await expectMoves(page, 41);
  await toolbar(page, 'Play').click();
  await page.clock.runFor(800);
  await toolbar(page, 'Pause').press('Enter');
  await page.clock.runFor(3000);
  await expectMoves(page, 42);
  // The second click lands where New game has come back.
  await toolbar(page, 'Stop').dblclick();
  await expect(toolbar(page, 'Hint')).toBeVisible();
  await expectMoves(page, 42);
  await fromMenu(page, 'Show solution');
  await expect(toolbar(page, 'Pause')).toBeVisible();
  await page.clock.runFor(20_000);
  await expect(result(page)).toContainText(/Moves\s*49.*Par\s*49.*On par/s);
  // A casual win with help is a win.
  await expect(result(page)).not.toContainText('Assisted');
});

test('while the solver is slow the table plays on, and Hint says that it is thinking @thorough', async ({
  page,
}) => {
  await page.route(WORKER, () => undefined);
  await openAndPlay(page, 'spidercells', 1, '1a');
  await toolbar(page, 'Hint').click();
  await expect(status(page)).toContainText('Thinking');
  await page.keyboard.type('1b');
  await expectMoves(page, 2);
  await expect(status(page)).not.toContainText('Thinking');
});

test('when the solver cannot tell, the hint is marked as a guess @thorough', async ({ page }) => {
  await page.route(WORKER, (route) => route.abort());
  await open(page, 'freecell/?deal=1');
  await hint(page);
  await expect(status(page)).toContainText('The computer cannot tell if this can be won. A guess: Move the');
  await expect(header(page)).toContainText('Not known');
});

test('a solver that dies is replaced @thorough', async ({ page }) => {
  await open(page, './?deal=2');
  await hint(page);
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await expect.poll(() => page.workers().length).toBe(0);
  await page.keyboard.type('1a2b');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText(/Move the|cannot be won/);
  await expect(status(page)).not.toContainText('guess');
});

test('the solver stops while the page is hidden, and takes up its work again @thorough', async ({ page }) => {
  await open(page, './?deal=2');
  await hint(page);
  await setHidden(page, true);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.keyboard.type('1a2b');
  await toolbar(page, 'Hint').click();
  await expect(status(page)).toContainText('Thinking');
  expect(page.workers()).toEqual([]);
  await setHidden(page, false);
  await expect(status(page)).toContainText(/Move the|cannot be won/);
});
