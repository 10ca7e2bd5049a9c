import { WINS } from '../support/games';
import { figure, openStats } from './support/data';
import { expect, test } from './support/site';
import {
  addressOf,
  button,
  card,
  expectMoves,
  fromMenu,
  open,
  playByTapping,
  status,
  stepsOf,
  stored,
  table,
} from './support/table';

test.use({ viewport: { width: 390, height: 780 } });

const winIn = (id) => WINS.find(({ game }) => game === id);

for (const id of ['pyramid', 'tripeaks', 'golf']) {
  test(`${id} is won by taps as quick as they come, and its result leads with the points`, async ({
    page,
  }) => {
    const { deal, moves } = winIn(id);
    const steps = stepsOf(id, deal, moves);
    await open(page, addressOf(id, deal));
    await expect(button(page, 'Draw')).toBeVisible();
    await playByTapping(page, steps);
    await expectMoves(page, steps.length);
    await expect(table(page)).toHaveAttribute('data-status', 'won');
    const score = (name) => page.locator(`#result [data-score="${name}"]`);
    await expect(score('points')).toContainText(/\d/);
    expect((await score('points').boundingBox()).x).toBeLessThan((await score('moves').boundingBox()).x);
  });
}

test('a pair is made by a drag and by keys, and the Draw button takes a key too', async ({ page }) => {
  await open(page, addressOf('pyramid', 3));
  await card(page, 'KS').click();
  await card(page, 'AC').dragTo(card(page, '7C'));
  await expect(status(page)).toContainText('do not add up to 13');
  await button(page, 'Draw').press('Enter');
  await card(page, '6D').dragTo(card(page, '7C'));
  await expectMoves(page, 3);
  for (const key of ['w', 'Home', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Took the queen of diamonds and the ace of clubs.');
  await expectMoves(page, 4);
});

test('the bank adds up the games of Vegas, outlasts a reload, and can be started afresh', async ({
  page,
}) => {
  const bank = page.locator('[data-field="bank"]');
  await open(page, addressOf('klondike-3-vegas', 76));
  await expect(status(page)).toContainText('play money');
  await expect(bank).toHaveText('0');
  await page.keyboard.press('d');
  await expect(bank).toHaveText('−47');
  await open(page, addressOf('klondike-1-vegas', 76));
  await expect(bank).toHaveText('−47');
  await expect(status(page)).not.toContainText('play money');
  await page.keyboard.press('d');
  await expect(bank).toHaveText('−94');
  await expect.poll(() => stored(page)).toHaveLength(2);
  await openStats(page);
  await expect(figure(page, 'Bank')).toHaveText('−94');
  await expect(page.locator('#history li').first()).toContainText('Balance: −47');
  await open(page, addressOf('klondike-1-vegas', 76));
  await fromMenu(page, 'Reset the bank');
  await button(page, 'Start afresh').press('Enter');
  await expect(bank).toHaveText('0');
  // A game that was begun before the reset stays out, however it goes on.
  await page.keyboard.press('d');
  await expectMoves(page, 3);
  await expect(bank).toHaveText('0');
});
