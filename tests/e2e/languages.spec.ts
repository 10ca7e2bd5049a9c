import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../src/i18n/languages';
import { backupText, recordOf } from '../support/records';
import { THOROUGH } from '../support/thorough';
import { spilledText } from './support/access';
import { seed } from './support/data';
import { inEachDialog, PAGES, untilShown } from './support/pages';
import { DIST, expect, serve, test, untilStored } from './support/site';
import {
  button,
  expectMoves,
  expectReady,
  fromMenu,
  open,
  setHidden,
  status,
  toolbar,
} from './support/table';

test.use({ solver: false });

const html = (page) => page.locator('html');

/** Names, keys and notation, which no language changes. */
const NAMES =
  /SpiderCells|FreeCell|Freecell Solver|Klondike|Microsoft|Raymond|JavaScript|IndexedDB|Safari|Chrome|Firefox|Outfit|Enter|Home|End|Esc|Ctrl|Cmd|Shift|Space|[Cc]ookies?|https|host|Dock|(Cells|Stock|Waste):|docs\/messages\.md/g;

/** In a language with another script, any word in Latin letters that a player would see or hear. */
async function englishIn(page) {
  const texts = await page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const part of copy.querySelectorAll(
      'script, style, noscript, option[lang], [name="lang"], .about dd, #version',
    ))
      part.remove();
    const labels = [...copy.querySelectorAll('*')].flatMap((one) => [
      one.ariaLabel,
      one.title,
      one.placeholder,
    ]);
    return [document.title, copy.textContent, ...labels].join(' ');
  });
  return texts.replace(NAMES, ' ').match(/[A-Za-z][a-z]{2,}/g) ?? [];
}

/** The games on show below stand for the bare tables, and one page of rules for the other. */
const OTHERS = PAGES.filter((address) => !['./', 'klondike/', 'rules/spidercells/'].includes(address));

const PLAYED = [
  './?deal=1',
  'klondike/?draw=3&deal=999999',
  'review/#game=spidercells&deal=1&moves=1a+1b',
  'freecell/?simple=1',
];

/** Russian is long, and any English shows in it. */
const WALKED = THOROUGH ? Object.keys(LANGUAGES).slice(1) : ['ru'];

for (const language of WALKED) {
  test(`in ${language} nothing is left in English or cut off at 320 px`, async ({ page }) => {
    await seed(page, backupText([recordOf({ at: Date.now() })]));
    await page.setViewportSize({ width: 320, height: 568 });
    await untilShown(page, `about/?lang=${language}`);
    const seen = new Set();
    for (const address of [...PLAYED, ...OTHERS]) {
      await untilShown(page, address);
      await expect(html(page)).toHaveAttribute('lang', language);
      const check = async () => expect.soft(await spilledText(page), address).toEqual([]);
      await check();
      await inEachDialog(page, seen, check);
      const rows = await page
        .locator('.toolbar > :visible')
        .evaluateAll((all) => new Set(all.map((one) => one.offsetTop)).size);
      expect.soft(rows, `the toolbar of ${address}`).toBeLessThan(2);
      if (/^(ru|ja|zh)/.test(language)) expect.soft(await englishIn(page), address).toEqual([]);
    }
  });
}

test.describe('in an Austrian browser', () => {
  test.use({ locale: 'de-AT' });

  test('the page is German from its first paint, loads no other language, and can be changed', async ({
    page,
  }) => {
    const scripts = [];
    page.on('requestfinished', (request) => scripts.push(request.url()));
    // The English page gets no further than its head.
    const bodies = [];
    await page.exposeFunction('noteBody', (language) => bodies.push(language));
    await page.addInitScript(() => {
      new MutationObserver((_, observer) => {
        if (!document.body) return;
        observer.disconnect();
        window.noteBody(document.documentElement.lang);
      }).observe(document, { childList: true, subtree: true });
    });
    await page.goto('./?deal=1');
    await expectReady(page);
    await expect(toolbar(page, 'Menü')).toBeVisible();
    await expect(page.locator('[data-card="JD"]')).toHaveAccessibleName(/Karo.?Bube/);
    await page.keyboard.type('1a');
    await toolbar(page, 'Menü').click();
    await button(page, 'Einstellungen').press('Enter');
    expect(bodies).toEqual(['de']);
    expect(scripts.flatMap((url) => /_astro\/\w+\.(\w\w)\./.exec(url)?.[1] ?? [])).toEqual(['de', 'de']);
    await page.getByLabel('Sprache').first().selectOption('English');
    await expect(toolbar(page, 'Menu')).toBeVisible();
    await expectMoves(page, 1);
  });

  test('addresses stay plain through a link, a reload and Back, and on the 404 page @thorough', async ({
    page,
    site,
  }) => {
    await untilShown(page, 'about/?from=here#version');
    await page.evaluate(() => history.replaceState('kept', ''));
    await page.getByRole('navigation').getByRole('link').first().click();
    await expect(page.locator('#days > *').first()).toBeVisible();
    await expect(page).toHaveURL(`${site.url}daily/`);
    await page.reload();
    await page.goBack();
    await expect(page.locator('#version')).toBeVisible();
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await expect(page).toHaveURL(`${site.url}about/?from=here#version`);
    expect(await page.evaluate(() => history.state)).toBe('kept');
    await untilShown(page, 'no/such/page?at=all');
    await expect(html(page)).toHaveAttribute('lang', 'de');
    await expect(page).toHaveURL(`${site.url}no/such/page?at=all`);
  });

  test('the calendar’s week starts on Monday in German, and on Sunday in Japanese', async ({ page }) => {
    await page.clock.setFixedTime('2026-12-25T10:00');
    for (const [address, column] of [
      ['daily/', '2'],
      ['daily/?lang=ja', '3'],
    ]) {
      await untilShown(page, address);
      await expect(page.locator('#days > *').first()).toHaveCSS('grid-column-start', column);
    }
  });
});

test('a language in the address is kept, and one that makes no sense is named', async ({ page }) => {
  await untilShown(page, 'rules/spider/?lang=pt');
  await expect(page).toHaveURL(/spider\/$/);
  await open(page, './?lang=klingon');
  await expect(html(page)).toHaveAttribute('lang', 'pt-BR');
  await expect(status(page)).toContainText('klingon');
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  async function untilFrenchIsStored(page) {
    await untilStored(page);
    const isStored = () =>
      page.evaluate(async () => !!(await caches.match('/fr/train/index.html', { ignoreSearch: true })));
    await expect.poll(isStored).toBe(true);
  }

  test('an update that is accepted offline keeps the language @thorough', async ({ page }, info) => {
    const folder = info.outputPath('site');
    cpSync(DIST, folder, { recursive: true });
    const { url, stop } = await serve(folder);
    await open(page, `${url}?lang=fr`);
    await untilFrenchIsStored(page);

    const edit = (file, from, to) =>
      writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replaceAll(from, to));
    edit('fr/index.html', '<title>', '$&Next ');
    edit('sw.js', '"revision":"', '$&next');
    await setHidden(page, false);
    await expect(status(page)).toContainText('nouvelle version');
    await stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await button(status(page), 'Mettre à jour').click();
    await expect(page).toHaveTitle(/Next/);
    await expect(toolbar(page, 'Indice')).toBeVisible();
  });

  test('the chosen language works offline, and another is said to need a connection @thorough', async ({
    page,
  }) => {
    const { url, stop } = await serve(DIST);
    await open(page, `${url}?lang=fr`);
    await untilFrenchIsStored(page);
    // A look at another language's own page must not drop the player's.
    await untilShown(page, `${url}ja/about/`);
    await expect(html(page)).toHaveAttribute('data-borrowed');
    await stop();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await untilShown(page, `${url}about/`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('À propos');
    // It came with no detour.
    expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].name)).toBe(
      `${url}about/`,
    );
    await untilShown(page, `${url}nowhere/`);
    await expect(html(page)).toHaveAttribute('lang', 'fr');
    await open(page, `${url}?lang=ru`);
    await expect(page).toHaveURL(url);
    await expect(html(page)).toHaveAttribute('lang', 'en');
    await fromMenu(page, 'Settings');
    await page.getByLabel('Language').selectOption('Deutsch');
    await expect(page.getByText('could not be fetched')).toBeVisible();
    await page.getByLabel('Language').selectOption('Français');
    await expect(toolbar(page, 'Indice')).toBeVisible();
  });
});
