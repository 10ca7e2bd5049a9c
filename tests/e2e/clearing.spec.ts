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
  openAndPlay,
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
  // It keeps off the cards at the foot, and off the points.
  await expect(page.locator('#notices')).toHaveAttribute('data-edge', 'top');
  await button(page, 'Draw').press('Enter');
  await card(page, '6D').dragTo(card(page, '7C'));
  await expectMoves(page, 3);
  for (const key of ['w', 'Home', 'Enter']) await page.keyboard.press(key);
  await expect(status(page)).toContainText('Took the queen of diamonds and the ace of clubs.');
  await expectMoves(page, 4);
});

test('Hint in a game that is played out gives the ways on, and nothing beside them', async ({ page }) => {
  const moves = '6C s 4H s 2C s s s s JS TS JC TC 9H 8D 7S s KC s 4C 5S s s QC JD TH 9S 8S 7C 6H 5C 4D 5H';
  await openAndPlay(page, 'golf', 87, `${moves} s s s KH QD KD s 7D 8H s 3H s`.split(' '));
  await button(status(page), 'Dismiss').press('Enter');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('That is as far as this game goes. Cards left: 6.');
  await expect(button(status(page), 'Peek')).toBeHidden();
});

test('the bank adds up the games of Vegas, outlasts a reload, and can be started afresh @thorough', async ({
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
  await openStats(page, '?game=klondike-1-vegas');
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
