import { dealPosition } from '../../src/core/deal';
import { hasShownStock } from '../../src/core/view';
import { GAMES } from '../../src/games/catalogue';
import { packRecord } from '../../src/storage/move-list';
import { coachsGame } from '../support/coaching';
import { recordOf } from '../support/records';
import { solveDeal } from '../support/solving';
import { checkWithAxe } from './support/access';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import {
  addressOf,
  button,
  expectMoves,
  expectReady,
  open,
  putStored,
  shown,
  status,
  stored,
  table,
  toolbar,
  turnOn,
  winFromStored,
} from './support/table';
import { gameOf, lineOf, poolOf, winOf } from '../support/games';

const dealOn = async (page) => Number(await table(page).getAttribute('data-deal'));

/** Whether anything is drawn just below the first pile, where its number goes. */
const hasNumber = (page) =>
  page.locator('#cards').evaluate((canvas) => {
    const foot = document.querySelector('[data-place="1"] > :last-child').getBoundingClientRect();
    const { x, y } = canvas.getBoundingClientRect();
    return (
      canvas.getContext('2d').getImageData(foot.x + foot.width / 2 - x, foot.bottom + 12 - y, 1, 1).data[3] >
      200
    );
  });

test('Hint is the coach’s, with its reason, and Peek is the solver’s and says so', async ({ page }) => {
  await open(page, 'spider/?suits=2&deal=11');
  await toolbar(page, 'Hint').click();
  await expect(table(page)).toHaveAttribute('data-hint', coachsGame('spider-2', 11).tokens[0]);
  await expect(table(page)).toHaveAttribute('data-hint-from', 'coach');
  await expect(status(page)).toContainText(/Move the .* Turns a card/);
  await expect.poll(() => hasNumber(page)).toBe(true);
  await button(status(page), 'Peek').click();
  await expect(table(page)).toHaveAttribute('data-hint-from', 'solver');
  await expect(status(page)).toContainText('looked at the hidden cards');
  await page.keyboard.press('d');
  await expectMoves(page, 1);
  await expect(table(page)).not.toHaveAttribute('data-hint-from');
  await expect.poll(() => hasNumber(page)).toBe(false);
  await turnOn(page, 'Show my chance of winning');
  await expect(page.locator('#indicator')).toHaveText(/^Chance: \d+% \(estimate\)$/);
});

test('a win is set beside the coach’s game, and beating it is celebrated @thorough', async ({ page }) => {
  await untilShown(page, 'about/');
  const { moves } = solveDeal('spider-1', 2);
  await winFromStored(page, 'spider-1', 2, moves);
  const result = page.getByRole('dialog', { name: 'You won!' });
  await expect(result).toContainText(
    `You took ${moves.length} moves; the coach took ${coachsGame('spider-1', 2).tokens.length}.`,
  );
  await expect(page.locator('[data-score="par"]')).toHaveCount(0);
  await expect(result.getByRole('listitem').first()).toContainText('You beat the coach!');
  await expect(result).toContainText('New achievement');
});

test('level= deals that level at once, a reload keeps the deal, and New game keeps the level @thorough', async ({
  page,
}) => {
  await open(page, 'klondike/?draw=3&level=hard');
  const deal = await dealOn(page);
  expect(poolOf(gameOf('klondike-3'), 2)).toContain(deal);
  await expect.poll(() => stored(page, 'settings')).toContainEqual({ 'klondike-3': 2 });
  await page.reload();
  await expectReady(page);
  await expect(page.getByRole('banner')).toContainText(`Hard · Deal ${deal}`);
  await toolbar(page, 'New game').click();
  await expect(page.getByRole('banner')).toContainText(`Hard · Deal ${await dealOn(page)}`);
  await page.getByRole('banner').getByRole('button').click();
  await page.getByRole('button', { name: 'Options for Solitaire' }).click();
  await button(page, 'Easy').click();
  await button(page, 'Close').click();
  await expect(page.getByRole('banner')).toContainText(`Easy · Deal ${await dealOn(page)}`);
});

test('a review draws the chance, names a costly decision with the coach’s move, and leads to practice', async ({
  page,
}) => {
  await page.goto('review/#game=spider-2&deal=11&moves=s+s');
  await expect(page.locator('.story')).toContainText(/chance from here at about \d+%\. .* costly\./);
  await expect(page.getByRole('img', { name: /estimated chance of winning/ })).toBeVisible();
  const decision = page
    .getByRole('list', { name: 'Decisions that cost most' })
    .getByRole('listitem')
    .filter({ hasText: /^\s*1\s*Deal/ });
  await expect(decision).toContainText(/\d+% to \d+%\s*That way turns no card.*The coach would play /s);
  await expect(page.locator('.findings')).not.toContainText(/computer|lost the game/i, {
    useInnerText: true,
  });
  await checkWithAxe(page);
  await button(decision, 'Try from here').click();
  await expect(page).toHaveURL(/spider\/\?suits=2&deal=11/);
  await expectMoves(page, 0);
});

test('the general coach gives a hint, and a review that has figures only if the game shows its chance', async ({
  page,
}) => {
  const { id, showsChance } = GAMES.find((game) => !game.showsChance) ?? gameOf('yukon');
  await open(page, addressOf(id, 1));
  await toolbar(page, 'Hint').click();
  await expect(table(page)).toHaveAttribute('data-hint-from', 'coach');
  await page.goto(`review/#game=${id}&deal=1&moves=${await table(page).getAttribute('data-hint')}`);
  await expect(page.locator('.story')).toContainText('No decision was clearly a mistake.');
  const text = await page.locator('main').innerText();
  expect([text.includes('%'), text.includes('too rough to show')]).toEqual([showsChance, !showsChance]);
  await expect(page.locator('#chances .chart')).toHaveCount(Number(showsChance));
});

test('a plan is stepped through without being played, and Hint again gives another move', async ({
  page,
}) => {
  await open(page, './?deal=1');
  const before = await shown(page);
  await toolbar(page, 'Hint').click();
  await button(status(page), 'Show the plan').click();
  await expect(toolbar(page, 'Step')).toBeFocused();
  await expect(toolbar(page, 'Undo')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(status(page)).toContainText('Step 2 of');
  expect(await shown(page)).not.toEqual(before);
  // A key that would deal with the cards only brings the real ones back.
  await page.keyboard.press('1');
  expect(await shown(page)).toEqual(before);
  await expectMoves(page, 0);
  const best = await table(page).getAttribute('data-hint');
  // A press that follows the first too soon is taken for a double tap.
  await expect(async () => {
    await page.keyboard.press('h');
    await expect(status(page)).toContainText('Another move', { timeout: 2000 });
  }).toPass();
  await expect(table(page)).not.toHaveAttribute('data-hint', best);
});

test('Finish is offered once nothing is hidden, and wins @thorough', async ({ page }) => {
  const { rules } = gameOf('klondike-1');
  const win = winOf('klondike-1', 1);
  const made = lineOf(rules, dealPosition(rules, 1), win).positions.findIndex(
    (position, at, all) =>
      all.slice(0, at + 1).some(hasShownStock) &&
      position.every(({ kind, faceDown }) => kind !== 'pile' || faceDown === 0),
  );
  await untilShown(page, 'about/');
  const record = recordOf({
    game: 'klondike-1',
    deal: 1,
    steps: win.slice(0, made),
    status: 'playing',
    at: Date.now(),
  });
  await putStored(page, 'games', packRecord(record));
  await open(page, 'klondike/?draw=1&deal=1');
  await button(status(page), 'Finish').dblclick();
  await expect(page.getByRole('dialog', { name: 'You won!' })).toBeVisible();
  await expect.poll(() => stored(page)).toMatchObject([{ status: 'won', assisted: false }]);
});
