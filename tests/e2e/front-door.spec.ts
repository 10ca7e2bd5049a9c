import { LOST_KLONDIKE } from '../support/coaching';
import { STUCK } from '../support/games';
import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import {
  button,
  expectDeal,
  expectMoves,
  expectReady,
  open,
  openAndPlay,
  playByTyping,
  status,
  stored,
  table,
  toolbar,
  fromMenu,
} from './support/table';

test.use({ viewport: { width: 320, height: 568 } });

const expectGame = (page, id) => expect(table(page)).toHaveAttribute('data-game', id);

test('the app starts on the game last played, and the site’s own address stays SpiderCells', async ({
  page,
}) => {
  await open(page, 'play/');
  await expectGame(page, 'spidercells');
  await button(page.getByRole('status'), 'Spider').click();
  await expect(page).toHaveURL(/spider\/$/);
  await openAndPlay(page, 'klondike-3', 7, 's');
  await expect.poll(() => stored(page, 'settings')).toContain('klondike-3');
  await untilShown(page, './');
  await page.locator('.picker').click();
  const choice = page.getByRole('dialog').getByRole('link').first();
  await expect(choice).toHaveAccessibleName('Solitaire (Klondike)');
  await expect(choice).toHaveAccessibleDescription(
    /three cards.*About \d+ minutes · At least \d+% of deals can be won Deal 7, 1 move so far/,
  );
  await open(page, 'play/');
  await expectGame(page, 'klondike-3');
  await expectMoves(page, 1);
});

test('a phone’s menu has at most eight choices at once', async ({ page }) => {
  await open(page, 'freecell/');
  await toolbar(page, 'Menu').click();
  const entries = page.locator('#menu .entries > :visible');
  await expect(entries).toHaveCount(8);
  await button(page, 'This game').press('Enter');
  await expect(entries).toHaveCount(7);
  await button(page, 'Back').press('Enter');
  await expect(button(page, 'Settings')).toBeVisible();
});

test('Simple mode has three buttons, deals easy games, asks before a new one, and leads back from a loss', async ({
  page,
}) => {
  await open(page, `./?deal=${STUCK[1]}&simple=1`);
  await expect(page.locator('.toolbar > :visible')).toHaveText(['Undo', 'Hint', 'New game']);
  await expect(page.locator('.table-header .scores')).toBeHidden();
  await page.keyboard.type(STUCK[2].replaceAll(' ', ''));
  await expectMoves(page, 4);
  await page.reload();
  await expect(status(page).locator('.notice-actions button')).toHaveText(['Go back to where I can win']);
  await button(page, 'Go back to where I can win').click();
  await expect(status(page)).toContainText('You can win from here');

  await toolbar(page, 'New game').click();
  await button(page, 'Keep playing').press('Enter');
  await expectDeal(page, 1);
  await toolbar(page, 'New game').press('Enter');
  await button(page.getByRole('dialog'), 'New game').press('Enter');
  await expect(table(page)).not.toHaveAttribute('data-deal', '1');
  await button(status(page), 'Go back to it').press('Enter');
  await expectDeal(page, 1);
  await toolbar(page, 'New game').press('Enter');
  await button(page.getByRole('dialog'), 'New game').press('Enter');
  await expect(table(page)).not.toHaveAttribute('data-deal', '1');

  await page.reload();
  await expectReady(page);
  await button(page, 'Leave Simple mode').click();
  await expect(button(page, 'Stay in Simple mode')).toBeFocused();
  await button(page, 'Leave').press('Enter');
  await expect(page.getByRole('banner')).toContainText('Easy');
  await fromMenu(page, 'Settings');
  await page.getByRole('checkbox', { name: 'Simple mode' }).press('Space');
  await expect(toolbar(page, 'Menu')).toBeHidden();
});

test('Simple mode tells of a lost game unasked, and after the way back its hints know the cards @thorough', async ({
  page,
}) => {
  await open(page, 'klondike/?draw=1&deal=20&simple=1');
  await playByTyping(
    page,
    LOST_KLONDIKE.split(' ').map(([from, to]) => ({ from, to })),
  );
  await button(status(page), 'Go back to where I can win').click();
  await expect(status(page)).toContainText('You can win from here');
  await expect.poll(() => stored(page)).toMatchObject([{ wentBack: true }]);
  await page.reload();
  await toolbar(page, 'Hint').click();
  await expect(table(page)).toHaveAttribute('data-hint-from', 'solver');
  await expect(status(page)).toContainText('Hints now know the hidden cards');
});

test('in Simple mode a stray visit, even with a move, does not replace the player’s game @thorough', async ({
  page,
}) => {
  await untilShown(
    page,
    'setup/#lang=en&game=klondike-1&level=easy&table=green&simple=1&largeIndices=0&fourColours=0&highContrast=0',
  );
  await page.getByRole('link', { name: 'Go to the table' }).press('Enter');
  await expectGame(page, 'klondike-1');
  await page.goBack();
  await page.getByRole('link', { name: 'Rules' }).press('Enter');
  await page.waitForURL(/rules/);
  await page.locator('#back-to-table').press('Enter');
  await expectGame(page, 'spidercells');
  const wayHome = button(status(page), 'Go back to it');
  await wayHome.waitFor();
  await page.keyboard.type('1a');
  await expect.poll(() => stored(page)).toHaveLength(1);
  await wayHome.press('Enter');
  await expectGame(page, 'klondike-1');
  await untilShown(page, 'freecell/?simple=1');
  await expect.poll(() => stored(page, 'settings')).toContain('freecell');
});

test('a set-up link says what it set, leads on to installing, and touches no game @thorough', async ({
  page,
  newDevice,
}) => {
  await untilShown(page, 'setup/');
  await button(page, 'More games').click();
  await page.getByLabel('Game', { exact: true }).selectOption('Spider, 2 suits');
  await page.getByLabel('Language').selectOption('Deutsch');
  await page.getByRole('radio', { name: 'Blue' }).check();
  const link = await page.getByRole('textbox', { name: 'Their link' }).inputValue();
  expect(await stored(page, 'settings')).toEqual([]);

  const theirs = await newDevice();
  await openAndPlay(theirs, 'freecell', 1, '1a');
  await theirs.goto(link.replace('lang=de', 'lang=en').replace('blue', 'pink'));
  await expect(theirs.getByText('"pink" is not a choice for table')).toBeVisible();
  const games = await stored(theirs);
  await theirs.goto(link);
  await expect(theirs.locator('#done')).toContainText('Sprache: Deutsch');
  await theirs.locator('[data-action="install"]').click();
  await expect(theirs.getByRole('dialog')).toBeVisible();
  await open(theirs, 'play/');
  await expectGame(theirs, 'spider-2');
  await expect(theirs.locator('html')).toHaveClass(/language-de simple table-blue/);
  expect(await stored(theirs)).toEqual(games);
  await open(theirs, 'spider/?simple=0');
  await theirs.goBack();
  await theirs.goBack();
  await expect(theirs.locator('#done')).toBeVisible();
  await expect(theirs.locator('html')).not.toHaveClass(/simple/);
});
