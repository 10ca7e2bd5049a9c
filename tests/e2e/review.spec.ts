import { STUCK, winOf } from '../support/games';
import { dailyTable } from '../support/records';
import { solverOutput } from '../support/solutions';
import { checkWithAxe } from './support/access';
import { figure } from './support/data';
import { expect, offlineTest, test } from './support/site';
import {
  button,
  card,
  expectMoves,
  fromMenu,
  open,
  openAndPlay,
  playByTyping,
  status,
  stepsOf,
  stored,
  table,
} from './support/table';

const WIN = winOf('spidercells', 2);
/** Two moves over par, both lost by move 48. */
const SLOPPY = [...WIN.slice(0, -2), '8a', 'a8', ...WIN.slice(-2)];

const linkTo = (game, deal, moves) =>
  `review/#game=${game}&deal=${deal}&moves=${[moves].flat().join('+').replaceAll(' ', '+')}`;
const movesIn = (page, list = 'Moves') => page.getByRole('list', { name: list }).getByRole('listitem');
const costs = (page) => movesIn(page).evaluateAll((items) => items.map((item) => item.dataset.cost));
const result = (page) => page.getByRole('dialog', { name: 'You won!' });

offlineTest(
  'a win is reviewed, and practice from its worst moment is not counted @axe',
  async ({ page, url }) => {
    await open(page, `${url}?deal=2`);
    await playByTyping(page, stepsOf('spidercells', 2, SLOPPY));
    await button(result(page), 'Review').press('Enter');
    await expect.poll(() => costs(page)).toEqual(SLOPPY.map((_, move) => (move === 47 ? '2' : '0')));
    await expect(movesIn(page).first()).toContainText('5♥ to cell A');
    await expect(figure(page, 'Accuracy')).toHaveText('98%');
    await expect(page.getByRole('img', { name: 'Chart of moves lost: 2' })).toBeVisible();
    await expect(page.getByRole('main')).not.toContainText('personal best');
    await checkWithAxe(page);

    await movesIn(page, 'Costliest moments').click();
    await expectMoves(page, 47);
    await expect(table(page)).toHaveAttribute('data-hint');
    await expect(movesIn(page, 'Computer’s way')).toHaveCount(2);
    await button(page, 'Try from here').click();
    await expect(status(page)).toContainText('This is practice');
    const [next, last] = stepsOf('spidercells', 2, WIN).slice(-2);
    await playByTyping(page, [next]);
    await page.reload();
    await expectMoves(page, 48);
    await playByTyping(page, [last]);
    await expect(result(page)).toContainText('not in your statistics');
    await button(result(page), 'Play again').press('Enter');
    await expectMoves(page, 47);

    await page.goto(`${url}stats/`);
    await expect(figure(page, 'Played')).toHaveText('1');
    // With no worker to be had, the costs can only come from the cache.
    await page.addInitScript(() => (window.Worker = undefined));
    await page.getByRole('link', { name: /^Review: SpiderCells/ }).click();
    await expect(figure(page, 'Moves lost')).toHaveText('2');
  },
);

test('the replay steps, scrubs, plays, follows the solver and gives links', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.install();
  await open(page, linkTo('spidercells', 2, SLOPPY));
  await expect(figure(page, 'Par')).toHaveText('49');
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const [key, made] of [
    ['End', 51],
    ['ArrowLeft', 50],
    ['Home', 0],
    ['ArrowRight', 1],
  ]) {
    await page.keyboard.press(key);
    await expectMoves(page, made);
  }
  await card(page, '5S').click();
  await expect(status(page)).toContainText('This is a replay');
  await button(page, 'Speed 1×').click();
  await button(page, 'Play').click();
  await page.clock.runFor(1000);
  await button(page, 'Pause').click();
  await page.clock.runFor(1000);
  await expectMoves(page, 4);

  await page.getByRole('slider').fill('47');
  await movesIn(page, 'Computer’s way').last().click();
  await button(page, 'Next').click();
  await expect(table(page)).toHaveAttribute('data-status', 'won');
  await expectMoves(page, 49);
  await movesIn(page).nth(11).click();
  await button(page, 'Menu').click();
  await button(page, 'Copy a link to this move').click();
  await expect(status(page)).toContainText('link to move 12');
  const other = await context.newPage();
  await other.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectMoves(other, 11);
  const [list, item] = await Promise.all(
    [other.locator('#moves'), movesIn(other).nth(11)].map((one) => one.boundingBox()),
  );
  expect(item.y).toBeCloseTo(list.y, 0);
});

test('a lost game names the move that lost it, and a win after that is assisted, in any tab @thorough', async ({
  page,
  context,
}) => {
  await openAndPlay(page, ...STUCK);
  const other = await context.newPage();
  await other.goto(linkTo(...STUCK));
  await expect(other.getByRole('dialog')).toContainText('You have not finished this game');
  await button(other, 'Review it').click();
  await expect(other.getByText(/Move \d lost the game/)).toBeVisible();
  expect((await costs(other)).at(-1)).toBe('lost');
  await button(other, 'Show that position').click();
  await expect(table(other)).toHaveAttribute('data-hint');
  await other.close();
  await fromMenu(page, 'Restart');
  await playByTyping(page, stepsOf('spidercells', 1, winOf('spidercells', 1)));
  await expect.poll(() => stored(page)).toMatchObject([{ status: 'won', assisted: true }]);
  await button(result(page), 'Play again').press('Enter');
  await page.keyboard.type('1a');
  await expect
    .poll(async () => (await stored(page)).find(({ status }) => status === 'playing')?.assisted)
    .toBe(false);
  await fromMenu(page, 'Review this game');
  // The deal has been won, so nothing is at stake and nothing is asked.
  await expect(movesIn(page)).toHaveCount(1);
});

test('a daily that is not yet won asks first @thorough', async ({ page }) => {
  await page.clock.setFixedTime('2026-12-25T12:00Z');
  await open(page, 'spider/?suits=1&daily=2026-12-01');
  await page.keyboard.press('d');
  await fromMenu(page, 'Review this game');
  await button(page, 'Not now').click();
  await expect(status(page)).toContainText('nothing counts as help');
  await expect(page.getByRole('link', { name: 'Back to the game' })).toHaveAttribute(
    'href',
    /daily=2026-12-01/,
  );
  const mark = [`spider-1 ${dailyTable('spider-1')[0][0]}`];
  expect(await stored(page, 'settings')).not.toContainEqual(mark);
  await page.reload();
  await button(page, 'Review it').click();
  await expect(page.getByText('The coach puts the chance from here')).toBeVisible();
  await expect(movesIn(page, 'Coach’s plan').first()).toBeVisible();
  await expect.poll(() => stored(page, 'settings')).toContainEqual(mark);
});

test('the paste box takes Freecell Solver’s sentences, and finds the deal in its positions @thorough', async ({
  page,
}) => {
  await page.goto('review/#game=freecell&deal=abc');
  await button(page, 'Paste a move list').click();
  const [box, deal] = [page.getByLabel('Moves, such as'), page.getByLabel('Deal number')];
  await page.context().grantPermissions(['clipboard-write']);
  const paste = async (text) => {
    await page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await box.press('ControlOrMeta+a');
    await box.press('ControlOrMeta+v');
  };
  await paste(solverOutput('-sam'));
  await expect(deal).toHaveValue('1');
  await paste(solverOutput('-m'));
  await expect(box).toHaveValue(solverOutput('-m'));
  await expect(deal).toHaveValue('1');
  await button(page, 'Review').press('Enter');
  await expect(movesIn(page)).toHaveCount(solverOutput('-m').match(/^Move/gm).length);
});

test('a pasted list with an illegal move shows its legal part, and a bad link says what is wrong', async ({
  page,
}) => {
  await page.goto('review/#game=freecell&deal=abc');
  await expect(status(page)).toContainText('"abc" is not a deal number');
  await button(page, 'Paste a move list').click();
  await page.getByLabel('Game', { exact: true }).selectOption('freecell');
  await page.getByLabel('Moves, such as').fill('6a 6b\n1a 2c');
  await button(page, 'Review').click();
  await expect(page.getByRole('alert')).toHaveText('Give the number of the deal.');
  await page.getByLabel('Deal number').fill('1');
  await button(page, 'Review').click();
  await expect(status(page)).toContainText('Move 3, "1a", is not legal. The 6 of spades cannot go to cell A');
  await expect(movesIn(page)).toHaveCount(2);
});
