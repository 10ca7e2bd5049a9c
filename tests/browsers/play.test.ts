import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DIST, serve } from '../e2e/support/site';
import { gripsOf, stepsOf } from '../e2e/support/table';
import { winOf } from '../support/games';
import { ENGINES } from './engines';

const SHOTS = 'test-results/browsers';
const STEPS = stepsOf('spidercells', 2, winOf('spidercells', 2));

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

function playerOf(browser, name) {
  const see = (selector, text = '') =>
    eventually(async () => {
      const shown = await browser.evaluate((selector) => {
        const element = document.querySelector(selector);
        return element?.getClientRects().length ? element.textContent : null;
      }, selector);
      expect(shown, selector).toContain(text);
    });
  return {
    see,
    async click(selector) {
      await see(selector);
      const point = await browser.evaluate(async (selector) => {
        await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
        const element = document.querySelector(selector);
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return { x: x + width / 2, y: y + height / 2 };
      }, selector);
      await browser.trace([point]);
    },
    async play(steps) {
      const moves = () =>
        browser.evaluate(() => Number(document.querySelector('[data-table]').dataset.moves));
      for (const step of steps) {
        const before = await moves();
        await browser.trace(await browser.evaluate(gripsOf, step));
        await see(`[data-moves="${before + 1}"]`);
      }
    },
    /** Once the picture has stopped changing. */
    async shoot(scene) {
      let picture = Buffer.alloc(0);
      await eventually(async () => {
        const earlier = picture;
        picture = Buffer.from(await browser.screenshot());
        expect(picture.equals(earlier)).toBe(true);
      });
      mkdirSync(SHOTS, { recursive: true });
      writeFileSync(`${SHOTS}/${name}-${scene}.png`, picture);
    },
  };
}

test.each(Object.entries(ENGINES))(
  '%s gets a hint, reloads, goes offline, wins and exports',
  async (name, start) => {
    const { url, stop } = await serve(DIST);
    onTestFinished(stop);
    const browser = await start();
    onTestFinished(browser.close);
    const { see, click, play, shoot } = playerOf(browser, name);

    await browser.resize(1280, 800);
    await browser.goto(`${url}?deal=2`);
    await see('[data-moves="0"]');
    // A drag ends if the table changes size, as it may until the font has come.
    await browser.evaluate(async () => void (await document.fonts.ready));
    await play(STEPS.slice(0, 5));
    await click('[data-action="hint"]');
    await see('[data-hint]');
    await see('#notices', 'Move the');
    await shoot('hint');
    const cardPixels = await browser.evaluate(() => {
      const canvas = document.querySelector('#cards');
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, at) => at % 4 === 3 && value === 255).length / (data.length / 4);
    });
    expect(cardPixels).toBeGreaterThan(0.2);

    await eventually(async () =>
      expect(await browser.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated'),
    );
    await browser.reload();
    await see('[data-moves="5"]');

    await stop();
    await browser.reload();
    await see('[data-moves="5"]');
    await browser.type('z');
    await see('[data-moves="4"]');
    await play(STEPS.slice(4));
    await see('#result', 'You won!');
    await see('#result [data-field="moves"]', String(STEPS.length));
    await shoot('won');

    await browser.resize(500, 800);
    await browser.goto(`${url}spider/?suits=4&deal=1`);
    await see('[data-game="spider-4"]');
    await click('[data-place="s"]');
    await browser.type('h');
    await see('[data-hint]');
    await shoot('spider');
    await click('[data-action="menu"]');
    await click('#menu [data-action="settings"]');
    await click('#settings [data-action="looks"]');
    await click('[value="sand"]');
    await see('.table-sand');
    await shoot('looks');
    await click('#looks .sheet-header .close');

    await browser.goto(`${url}stats/?game=spidercells`);
    await see('.figures [data-field="won"]', '1');
    // The win had a hint, so it sets no record.
    await see('[data-field="fewest-moves"]', '–');
    // The page grows until the solver has judged the game, and a press would miss its button.
    await see('#accuracy tbody tr');
    await shoot('stats');
    await browser.evaluate(() => {
      // What is offered for download is read here, and not saved.
      URL.createObjectURL = (file) => (void file.text().then((text) => (window.exported = text)), '#');
      HTMLAnchorElement.prototype.click = () => undefined;
    });
    await click('[data-action="export-backup"]');
    await eventually(async () =>
      expect(JSON.parse(await browser.evaluate(() => window.exported)).games).toHaveLength(2),
    );

    // The table was left in the middle of a save, and may have been frozen there.
    await browser.evaluate(() => history.back());
    await see('[data-game="spider-4"][data-moves="1"]');
    await browser.type('d');
    await see('[data-moves="2"]');
    // Puppeteer's own `goto` never returns from a page that Firefox has thawed.
    await browser.evaluate((url) => location.assign(url), `${url}stats/`);
    await see('#history', '2 moves');
  },
);
