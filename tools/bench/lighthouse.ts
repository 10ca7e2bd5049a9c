import audit from 'lighthouse';
import puppeteer from 'puppeteer-core';
import config from '../../playwright.config';
import { ensureBrowser } from '../../scripts/browser.js';
import { PAGES } from '../../tests/e2e/support/pages';
import { DIST, serve } from '../../tests/e2e/support/site';
import { report } from './figures';

const onlyCategories = ['accessibility', 'best-practices', 'seo'];

export async function lighthouse(): Promise<void> {
  const { url, stop } = await serve(DIST);
  const browser = await puppeteer.launch({
    executablePath: await ensureBrowser(),
    // Chromium will not start as root with its sandbox.
    args: [...(config.use?.launchOptions?.args ?? []), ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
  try {
    for (const address of PAGES) {
      const page = await browser.newPage();
      const { lhr } = (await audit(new URL(address, url).href, { onlyCategories }, undefined, page))!;
      await page.close();
      const scores = Object.fromEntries(
        onlyCategories.map((name) => [name, (lhr.categories[name]?.score ?? NaN) * 100]),
      );
      const failed = Object.values(lhr.audits).filter(({ score }) => score !== null && score < 1);
      const isFull = Object.values(scores).every((score) => score === 100);
      report(
        `Lighthouse, ${address}`,
        { ...scores, 'failed audits': failed.map(({ id }) => id).join(' ') || 'none' },
        isFull,
      );
    }
  } finally {
    await browser.close();
    await stop();
  }
}
