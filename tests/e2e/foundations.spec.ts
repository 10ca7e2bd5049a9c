import { expect, test } from './support/site';
import {
  addressOf,
  card,
  cardsIn,
  expectMoves,
  fromMenu,
  open,
  place,
  status,
  table,
  toolbar,
} from './support/table';

test.use({ solver: false });

test('autoplay is announced, undone with its move, and can be turned off', async ({ page }) => {
  await open(page, addressOf('freecell', 1));
  await page.keyboard.type('6a6b');
  await expectMoves(page, 5);
  await expect(status(page)).toContainText('ace of spades');
  await toolbar(page, 'Undo').click();
  await expectMoves(page, 1);
  await fromMenu(page, 'Settings');
  await page.getByLabel('Send cards home').uncheck();
  await page.keyboard.press('Escape');
  await card(page, '2C').click();
  await expectMoves(page, 2);
  await card(page, 'AC').click();
  await expect(cardsIn(page, 'h')).toHaveAttribute('data-card', 'AC');
  await expectMoves(page, 3);
});

test('draw 3 fans its waste, and a pass with nothing to play is stuck', async ({ page }) => {
  await open(page, addressOf('klondike-3', 35));
  await place(page, 's').click();
  await expect(cardsIn(page, 'w')).toHaveCount(3);
  await page.keyboard.type('d'.repeat(6));
  await expect(table(page)).toHaveAttribute('data-status', 'playing');
  await page.keyboard.type('d');
  await expect(table(page)).toHaveAttribute('data-status', 'stuck');
});
