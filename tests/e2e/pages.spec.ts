import { THOROUGH } from '../support/thorough';
import { checkWithAxe, spilledText } from './support/access';
import { coloursUnder, INK, PAPER, RED } from './support/canvas';
import { inEachDialog, otherPages, PAGES, untilShown } from './support/pages';
import { expect, offlineTest as test } from './support/site';

test.use({ solver: false });

async function expectOwnParts(page, address) {
  const [kind, family] = address.split('/');
  if (address === 'strategy/spider/')
    await expect(page.locator('figure canvas[style*="height"]')).toHaveCount(2);
  if (kind !== 'rules') return;
  await expect
    .poll(() => coloursUnder(page.getByRole('img').first()))
    .toEqual(expect.arrayContaining([RED, INK, PAPER]));
  if ([...PAGES, ...otherPages()].includes(`strategy/${family}/`))
    await expect(page.getByRole('link', { name: /^How to win at/ })).toHaveAttribute(
      'href',
      `/strategy/${family}/`,
    );
}

/** Loads each page once with the server stopped, and makes every check that applies to all pages. */
async function walk(page, url, addresses, inEveryTheme) {
  const device = await page.context().newCDPSession(page);
  const setText = (standard) => device.send('Page.setFontSizes', { fontSizes: { standard } });
  const [measured, audited] = [new Set(), new Set()];
  const failed = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  for (const address of addresses)
    await test.step(address, async () => {
      await page.setViewportSize({ width: 320, height: 568 });
      await setText(32);
      await untilShown(page, url + address);
      const expectFit = async () => expect(await spilledText(page), 'at 200% text').toEqual([]);
      await expectFit();
      await inEachDialog(page, measured, expectFit);

      await setText(16);
      await expect(page.locator('html')).toHaveCSS('font-size', '16px');
      if (!(await page.locator('[data-family]').count()))
        await expect(page.locator('#back-to-table, #skip')).toBeInViewport();
      await expectOwnParts(page, address);

      await page.setViewportSize({ width: 390, height: 780 });
      // A template's second page has the same colours as its first.
      const audit = () => checkWithAxe(page, inEveryTheme && !address.includes('klondike'));
      await audit();
      await inEachDialog(page, audited, audit);
    });
  expect(failed).toEqual([]);
}

const IS_SOUND = 'opens offline, fits a small phone at 200% text, leads to a table and passes axe';

const WALKED = PAGES.filter((address) => THOROUGH || !address.includes('klondike'));

test(`a page of each template ${IS_SOUND} @axe`, ({ page, url }) => walk(page, url, WALKED, THOROUGH));

/** These have no part that another family lacks, and their tips have no pictures. */
const ALIKE = /russian|wasp|spiderette|simon|bakers|seahaven|strategy\/(scorpion|eight|forty|canfield)/;

test(`each other kind of family’s page ${IS_SOUND} @thorough`, ({ page, url }) =>
  walk(
    page,
    url,
    otherPages().filter((address) => !ALIKE.test(address)),
    false,
  ));
