import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import { expectDeal, open, status, stored } from './support/table';

test.use({ solver: false });

const lastGameIs = (page, id) => expect.poll(() => stored(page, 'settings')).toContain(id);

test('a link to a table chooses its game, but the site’s own address does not', async ({ page }) => {
  await untilShown(page, 'freecell/');
  await lastGameIs(page, 'freecell');
  await untilShown(page, './');
  await page.locator('.picker').click();
  expect(await stored(page, 'settings')).toContain('freecell');
  await page.locator('a[href="/"]:visible').first().click();
  await lastGameIs(page, 'spidercells');
});

test('the front door opens a game by its id, and names an id that is none', async ({ page }) => {
  await open(page, 'play/?game=klondike-3-vegas&deal=5');
  await expectDeal(page, 5);
  await lastGameIs(page, 'klondike-3-vegas');
  await page.goto('play/?game=poker');
  await expect(status(page)).toContainText('"poker" is not a game');
  await expect(page.getByRole('link', { name: 'Go to the table' })).toHaveAttribute('href', /vegas=1$/);
});
