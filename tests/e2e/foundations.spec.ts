import { dealPosition } from '../../src/core/deal';
import { gameOf, lineOf, winOf } from '../support/games';
import { expect, offlineTest, test } from './support/site';
import {
  addressOf,
  card,
  cardsIn,
  expectMoves,
  finishBy,
  fromMenu,
  open,
  place,
  playByKeyboard,
  playByMouse,
  status,
  stepsOf,
  table,
  toolbar,
} from './support/table';

test.use({ solver: false });

offlineTest(
  'FreeCell and both Klondikes are won offline, and finish by themselves',
  async ({ page, url }) => {
    for (const [game, play] of [
      ['freecell', playByMouse],
      ['klondike-1', playByKeyboard],
      ['klondike-3', playByMouse],
    ]) {
      const { rules } = gameOf(game);
      const win = winOf(game, 2);
      await open(page, url + addressOf(game, 2));
      await finishBy(page, play, stepsOf(game, 2, win));
      await expect(table(page)).toHaveAttribute('data-status', 'won');
      await expectMoves(page, win.length);
      const points = rules.points?.(lineOf(rules, dealPosition(rules, 2), win));
      await expect(page.getByRole('dialog', { name: 'You won!' })).toContainText(
        new RegExp(points ? `Points\\s*${points}` : `Moves\\s*${win.length}`),
      );
    }
  },
);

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
