import { readFileSync } from 'node:fs';
import { tokensIn } from '../../src/play/puzzle';
import { puzzlesIn } from '../../src/puzzles/shipped';
import { STUCK } from '../support/games';
import { checkWithAxe } from './support/access';
import { openStats } from './support/data';
import { expect, test } from './support/site';
import {
  button,
  expectMoves,
  fromMenu,
  open,
  openAndPlay,
  place,
  playByKeyboard,
  playByMouse,
  status,
  stepsOf,
  stored,
  table,
  toolbar,
} from './support/table';

const SHIPPED = puzzlesIn(JSON.parse(readFileSync('src/puzzles/shipped.json', 'utf8')));
const WIN = SHIPPED.find(
  ({ id, game, line }) => id > 8 && game === 'spidercells' && tokensIn(line).length === 4,
);

const stepsAt = ({ game, deal, from, line }) =>
  stepsOf(game, deal, tokensIn(`${from} ${line}`)).slice(-tokensIn(line).length);
async function shownPuzzle(page) {
  const shown = await table(page).getAttribute('data-puzzle');
  return SHIPPED.find(({ id }) => id === shown);
}
const expectSolved = (page) => expect(table(page)).toHaveAttribute('data-status', 'won');

test('a first puzzle is solved, rated and followed by another, apart from the games', async ({ page }) => {
  await open(page, 'train/?puzzle=<b>');
  await expect(status(page)).toContainText('There is no puzzle "<b>"');
  const first = await shownPuzzle(page);
  await expect(page).toHaveURL(new RegExp(`puzzle=${first.id}$`));
  await button(page, 'Dismiss').press('Enter');

  await open(page, `train/?puzzle=${WIN.id}`);
  await expect(page.getByRole('heading', { name: 'Win in 4 moves' })).toBeVisible();
  await playByMouse(page, stepsAt(WIN).slice(0, 2));
  await page.reload();
  await expectMoves(page, 2);
  await playByKeyboard(page, stepsAt(WIN).slice(2));
  await expectSolved(page);
  await expect(status(page)).toContainText(/Solved! Your rating is now \d+ \(up \d+\)/);
  await checkWithAxe(page);
  await page.keyboard.press('Enter');
  await expectMoves(page, 0);
  expect(await shownPuzzle(page)).not.toBe(WIN);

  await openStats(page);
  await expect(page.getByRole('heading', { name: 'No games yet' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Puzzle rating' }).getByRole('row')).toHaveCount(2);
  expect(await stored(page, 'current')).toEqual([]);
});

test('puzzles are chosen by game and goal, in the address or on a sheet, and the choice is kept', async ({
  page,
}) => {
  await open(page, 'train/?game=freecell&goal=only-move');
  expect(await shownPuzzle(page)).toMatchObject({ game: 'freecell', goal: 'only-move' });
  await page
    .getByRole('banner')
    .getByRole('button', { name: /Choose puzzles/ })
    .click();
  const goals = page.getByLabel('Goal', { exact: true });
  await expect(goals.getByRole('option')).toHaveText(['All goals', 'Empty a pile', 'Find the only move']);
  await page.getByLabel('Game', { exact: true }).selectOption('pyramid');
  await expect(table(page)).toHaveAttribute('data-game', 'pyramid');
  await expect(goals).toHaveValue('all');
  await expect.poll(() => stored(page, 'settings')).toContainEqual({ game: 'pyramid', goal: 'all' });

  await open(page, 'train/?puzzle=831&game=golf');
  await expect(status(page)).toContainText(/Puzzle 831 .* taken out[^]*"golf" is not a choice for game/);
  expect([(await shownPuzzle(page)).game, await stored(page, 'tries')]).toEqual(['pyramid', []]);
});

test('a tap only picks up, a wrong move is answered, and Show me explains the way', async ({ page }) => {
  await open(page, `train/?puzzle=${WIN.id}`);
  await place(page, stepsAt(WIN).find(({ from }) => /\d/.test(from)).from)
    .locator('[data-card]')
    .last()
    .click();
  await expect(status(page)).toContainText('Holding');
  await page.locator('[data-place]:not(:has([data-card]))').first().click();
  await expect(status(page)).toContainText(/That cannot win in 4 moves\. [^.]+\. Your rating is now/);
  await toolbar(page, 'Try again').click();
  await expectMoves(page, 0);
  await toolbar(page, 'Show me').press('Enter');
  for (const token of tokensIn(WIN.line)) {
    await expect(table(page)).toHaveAttribute('data-hint', token);
    await expect(page.locator('#notices')).toContainText(/^\s*Move the .+\. \w.+\./);
    await page.keyboard.press('Enter');
  }
  await expectSolved(page);
  await expect(status(page)).toContainText('Solved, with help.');
});

test('a reviewed game’s losing move is a puzzle in a list of its own @thorough', async ({ page }) => {
  await openAndPlay(page, STUCK[0], STUCK[1], STUCK[2].split(' '));
  await fromMenu(page, 'Review this game');
  await button(page, 'Review it').press('Enter');
  await expect(page.getByRole('button', { name: /^Practise/ })).toBeVisible({ timeout: 60_000 });
  await page.goto('train/#mistakes');
  await page.getByRole('link', { name: /Deal 1, move \d.*Lost the game · Not solved yet/ }).press('Enter');
  await expect(page.getByRole('heading', { name: 'Find a move that can still win' })).toBeVisible();
  await expect(table(page)).toHaveAttribute('data-puzzle', /^spidercells-1-/);
});
