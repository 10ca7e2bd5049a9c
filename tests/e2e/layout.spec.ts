import { dealPosition } from '../../src/core/deal';
import { layoutCodeOf } from '../../src/core/layout';
import { gameOf } from '../support/games';
import { sample } from '../support/positions';
import { CATALOGUED } from '../support/solutions';
import { downloaded, figure, openStats, seed } from './support/data';
import { expect, test } from './support/site';
import { button, card, cardsIn, expectMoves, fromMenu, open, shown, status } from './support/table';

const CARDS = layoutCodeOf(dealPosition(gameOf('freecell').rules, 77)).match(/../g);

test('a layout is typed, mended by tapping, played, shared, reviewed, exported and counted apart', async ({
  page,
  newDevice,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, 'freecell/?deal=1');
  await fromMenu(page, 'Deal number');
  await page.getByRole('link', { name: 'Enter your own layout' }).press('Enter');
  const enter = async (text) => {
    await page.getByRole('textbox').fill(text);
    await button(page, 'Use this text').press('Enter');
  };
  await button(page, 'Ace of clubs').dblclick();
  await expect(page).toHaveURL(/#pile1=AC$/);
  await expect(page.locator('.notice')).toContainText('already in pile 1');
  await enter(CARDS.join(' '));
  await button(page, 'Row by row').press('Enter');
  await expect(page.getByText('This is Microsoft’s deal 77.')).toBeVisible();

  await page.getByRole('button', { name: 'Pile 1, row 1' }).click();
  await button(page, 'King of spades').click();
  await expect(page.getByRole('button', { name: 'Pile 2, row 1: 8 of hearts' })).toBeVisible();
  await page.reload();
  await button(page, 'Can it be won?').click();
  await expect(page.getByText('Yes, it can be won.')).toBeVisible();
  await page.getByRole('main').getByRole('link', { name: 'Play', exact: true }).click();
  await expect(page).toHaveURL(/freecell\/#board=KS8H/);
  await expect(cardsIn(page, '1').first()).toHaveAttribute('data-card', 'KS');
  await expect(page.getByRole('banner')).toContainText('Your own layout');
  const [link, dealt] = [page.url(), await shown(page)];
  await page.keyboard.type('1a');
  await open(page, 'freecell/');
  await expect(cardsIn(page, 'a')).toHaveCount(1);
  await fromMenu(page, 'Review this game');
  await button(page, 'Review it').press('Enter');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem').first()).toBeVisible();

  const other = await newDevice();
  await open(other, link);
  expect(await shown(other)).toEqual(dealt);
  await other.goto(link.slice(0, -3));
  await expect(status(other)).toContainText('damaged or cut short');
  await openStats(page, '?game=freecell');
  await expect(figure(page, 'Played')).toHaveText('0');
  await expect(page.locator('#history')).toContainText('Your own layout');
  await seed(other, await downloaded(page, 'Export backup'));
  await expect(other.getByRole('row', { name: /Your own layouts/ })).toBeVisible();
});

test('a position in mid-game is answered, stepped through, played and resumed', async ({ page }) => {
  await page.goto('layout/?game=freecell');
  await page.getByRole('textbox').fill(sample('freecell-2024-after-14.txt'));
  await button(page, 'Use this text').press('Enter');
  await expect(page.getByText('Yes, it can be won.')).toBeVisible();
  await expect(page.locator('#first-moves li').first()).toHaveText(/^Move the .* from /);
  await page.getByRole('link', { name: 'Step through every move' }).press('Enter');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem').nth(40)).toBeAttached();
  await page.goBack();
  await page.getByRole('main').getByRole('link', { name: 'Play', exact: true }).press('Enter');
  await expect(cardsIn(page, 'a')).toHaveAttribute('data-card', '2S');
  await page.keyboard.type('1b');
  await open(page, 'freecell/');
  await expect(cardsIn(page, 'b')).toHaveAttribute('data-card', 'KH');
  await page.goto('layout/?lang=de');
  await expect(page).toHaveURL(/layout\/\?game=/);
  await open(page, 'freecell/');
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
});

test('a published solution is reviewed from its title alone, and copied out again @thorough', async ({
  page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('review/');
  await button(page, 'Paste a move list').click();
  await page.getByLabel('published solution').fill('#100\n72 63');
  await expect(page.locator('#choice-game')).toHaveValue('freecell');
  await page.getByLabel('published solution').fill(CATALOGUED);
  await expect(page.getByLabel('Deal number')).toHaveValue('100');
  await button(page.getByRole('dialog'), 'Review').press('Enter');
  await expect(page.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(91);
  await expect(page.getByText('by Microsoft’s rule')).toBeVisible();
  await button(page, 'Menu').click();
  await button(page, 'Copy the moves').press('Enter');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe(CATALOGUED.replace(' Anonymous', ''));
});

test('FreeCell Pro’s last deal is typed with commas, played and resumed @thorough', async ({ page }) => {
  await open(page, './?deal=1');
  await fromMenu(page, 'Deal number');
  await page.getByLabel('Deal number, from').fill('8,589,934,591');
  await page.keyboard.press('Enter');
  await expect(card(page.locator('[data-place="1"]'), 'TC')).toBeAttached();
  await page.keyboard.type('1a');
  await open(page, './?deal=8589934591');
  await expectMoves(page, 1);
});
