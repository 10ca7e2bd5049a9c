// Takes the pictures of the manifest, the share previews and the README. Run as `npm run pictures`.
import type { Page, BrowserContextOptions } from '@playwright/test';
import sharp, { type Sharp } from 'sharp';
import { inBrowser } from './bench/in-browser';
import { seed } from '../tests/e2e/support/data';
import { untilShown } from '../tests/e2e/support/pages';
import { addressOf, button, fromMenu, open, playByTyping, stepsOf } from '../tests/e2e/support/table';
import { addDays } from '../src/play/calendar';
import { winOf } from '../tests/support/games';
import { winTaking } from '../tests/support/racing';
import { backupText, dailyOf, recordOf } from '../tests/support/records';

const TODAY = '2026-12-25';
const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 1.5 };

async function play(page: Page, game: string, deal: number, moves: number): Promise<void> {
  await untilShown(page, addressOf(game, deal));
  await playByTyping(page, stepsOf(game, deal, winOf(game, deal).slice(0, moves)));
  await page.waitForSelector('.picker span:text-matches("Easy|Medium|Hard")', { state: 'attached' });
  await page.waitForSelector('[data-field="par"]:text("…")', { state: 'detached' });
}

async function hint(page: Page): Promise<void> {
  await button(page, 'Hint').click();
  await page.waitForSelector('[data-hint]');
}

const SCENES: Record<string, [device: BrowserContextOptions, arrange: (page: Page) => Promise<void>]> = {
  desktop: [
    { viewport: { width: 1280, height: 800 } },
    (page): Promise<void> => play(page, 'spidercells', 3, 7).then(() => hint(page)),
  ],
  share: [
    { viewport: { width: 1200, height: 630 } },
    (page): Promise<void> => play(page, 'spidercells', 3, 7),
  ],
  phone: [PHONE, (page): Promise<void> => play(page, 'spider-2', 2, 62)],
  daily: [
    PHONE,
    async (page): Promise<void> => {
      const wins = [-3, -2, -1, 0].map((days) => {
        const date = addDays(TODAY, days);
        return recordOf({ ...dailyOf('spidercells', date, true), at: Date.parse(`${date}T09:00`) });
      });
      await page.clock.setFixedTime(`${TODAY}T10:00`);
      await seed(page, backupText(wins));
      await untilShown(page, 'daily/');
    },
  ],
  review: [
    PHONE,
    async (page): Promise<void> => {
      await open(page, `review/#game=spidercells&deal=1&move=3&moves=${winTaking(4).join('+')}`);
      await page.waitForSelector('#analysing', { state: 'hidden' });
    },
  ],
  settings: [
    PHONE,
    async (page): Promise<void> => {
      await play(page, 'freecell', 1, 0);
      await fromMenu(page, 'Looks');
      for (const label of ['Classic', 'Waves', 'Linen']) await page.getByLabel(label).check();
      await page.waitForSelector('[value="damask"] + i[style]');
    },
  ],
};

await inBrowser(async (_, browser, options) => {
  const shots: Record<string, Buffer> = {};
  for (const [name, [device, arrange]] of Object.entries(SCENES)) {
    const page = await browser.newPage({ ...options, ...device, reducedMotion: 'reduce' });
    await arrange(page);
    await page.mouse.move(0, 0);
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await page.waitForLoadState('networkidle');
    shots[name] = await page.screenshot();
    await page.close();
  }
  const save = (image: Sharp, file: string): Promise<unknown> =>
    image.jpeg({ quality: 80, mozjpeg: true, chromaSubsampling: '4:4:4' }).toFile(file);
  for (const name of ['desktop', 'share', 'phone', 'daily'])
    await save(sharp(shots[name]), `public/pictures/${name}.jpg`);
  const phones = ['phone', 'daily', 'review', 'settings'].map((name) => shots[name]!);
  await save(sharp(phones, { join: { across: 4, shim: 24, background: '#fff' } }), 'docs/phones.jpg');
});
