import { expect } from './site';
import { button, expectReady, table } from './table';

export const standings = (page) => page.getByRole('list', { name: 'Standings' }).getByRole('listitem');
export const players = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const heading = (page, name) => page.getByRole('heading', { name, exact: true });
export const connection = (page) => page.locator('.connection:visible');
export const nameField = (page) => page.getByRole('textbox', { name: 'Your name' });

/** Resolves to the invitation link. */
export async function createRoom(page, name, site = './') {
  await page.goto(`${site}race/`);
  await nameField(page).fill(name);
  await button(page, 'Create room').click();
  await expect(players(page)).toHaveCount(1);
  return page.url();
}

export async function joinRoom(page, name, link) {
  await page.goto(link);
  await nameField(page).fill(name);
  await button(page, 'Join').click();
  await expect(players(page).filter({ hasText: `${name} (you)` })).toHaveCount(1);
  return page;
}

/** Loads the dice, so that the round has a deal with a recorded win. */
export async function startRound(starter, racers, deal = 1, buttonName = 'Start') {
  await starter.evaluate((deal) => {
    const { getRandomValues } = Crypto.prototype;
    crypto.getRandomValues = (array) =>
      array.length === 1 ? array.fill(deal - 1) : getRandomValues.call(crypto, array);
  }, deal);
  await button(starter, buttonName).click();
  for (const page of racers) {
    await expect(page.locator(`[data-table][data-deal="${deal}"]`)).toBeVisible();
    await expectReady(page);
    await expect(table(page)).toBeFocused();
  }
}

export async function giveUp(page) {
  await button(page, 'Give up').click();
  await button(page.getByRole('dialog'), 'Give up').click();
}
