import { untilShown } from './support/pages';
import { expect, test } from './support/site';
import { stored } from './support/table';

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
