import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect } from '../../tests/e2e/support/site';
import { open, stored } from '../../tests/e2e/support/table';
import { percentile, report, type Figures } from './figures';
import { inBrowser, peakMegabytes, timeLoad, watchReadiness } from './in-browser';
import { historyOf } from './long-history';

const LOADS = 7;
const TABLE = 'spider/?suits=1&deal=1';

/** The median time from the start of navigation to the frame after the page says that it is ready. */
async function timeLoads(page: Page, address: string): Promise<number> {
  const times = [];
  for (let count = 0; count < LOADS; count++) times.push(await timeLoad(page, address));
  return percentile(times, 0.5);
}

async function timeImport(
  page: Page,
  file: string,
): Promise<Figures & Record<'longest pause ms' | 'progress steps', number>> {
  const watching = page.evaluate(async () => {
    const bar = document.querySelector('progress')!;
    const seen = new Set();
    const gaps = { 'longest pause ms': 0, 'redrawing at the end ms': 0 };
    while (!document.querySelector('#data')!.textContent.includes('Added')) {
      const before = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 10));
      const stage =
        (bar.hidden && seen.size > 1) || bar.value === 100 ? 'redrawing at the end ms' : 'longest pause ms';
      gaps[stage] = Math.max(gaps[stage], performance.now() - before);
      seen.add(bar.value);
    }
    return { 'progress steps': seen.size, ...gaps };
  });
  const start = performance.now();
  await page.locator('input[type="file"]').setInputFiles(file);
  return { ...(await watching), seconds: (performance.now() - start) / 1000 };
}

const hasSummary = async (page: Page): Promise<boolean> =>
  typeof (await stored(page, 'summary'))[0] === 'string';

/** As on the first visit after an update that changes the summary. */
const forgetSummary = (page: Page): Promise<void> =>
  page.evaluate(
    () =>
      new Promise<void>((resolve) => {
        const opening = indexedDB.open('spidercells');
        opening.onsuccess = (): void => {
          opening.result.transaction('summary', 'readwrite').objectStore('summary').clear().onsuccess =
            (): void => resolve();
          opening.result.close();
        };
      }),
  );

type Statistics = Record<'ms' | 'after a move' | 'with no summary' | 'peak MB', number>;

function measure(count: number, folder: string): Promise<Statistics> {
  const file = join(folder, `${count}.json`);
  writeFileSync(file, historyOf(count));
  return inBrowser(async (page, browser) => {
    await page.addInitScript(watchReadiness);
    // The first loads in a new browser are slow, and would flatter the comparison.
    await timeLoads(page, TABLE);
    const emptyTable = await timeLoads(page, TABLE);
    await timeLoad(page, 'stats/');
    const imported = await timeImport(page, file);
    report(
      `importing ${count} games`,
      { MB: statSync(file).size / 1e6, ...imported },
      imported['longest pause ms'] < 250 && imported['progress steps'] > 10,
    );
    // A person stays on the page for longer than its summary takes to be stored.
    await expect.poll(() => hasSummary(page), { timeout: 60_000 }).toBe(true);
    const table = await timeLoads(page, TABLE);
    report(
      `the table with ${count} games`,
      { ms: table, 'with none': emptyTable },
      table < emptyTable * 1.25,
    );
    const ms = await timeLoads(page, 'stats/');
    const peak = await peakMegabytes(browser, () => timeLoad(page, 'stats/'));
    const afterMoves = [];
    for (let deal = 1; deal <= LOADS; deal++) {
      await open(page, `spider/?suits=1&deal=${deal}`);
      await page.keyboard.press('d');
      afterMoves.push(await timeLoad(page, 'stats/'));
    }
    await forgetSummary(page);
    const unsummarised = await timeLoad(page, 'stats/');
    return {
      ms,
      'after a move': percentile(afterMoves, 0.5),
      'with no summary': unsummarised,
      'peak MB': peak,
    };
  });
}

export async function history(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'spidercells-'));
  const small = await measure(10_000, folder);
  report('statistics of 10000 games', small, Math.max(small.ms, small['after a move']) <= 300);
  const large = await measure(100_000, folder);
  const grows = (figure: keyof Statistics): boolean => large[figure] > 10 * small[figure];
  report('statistics of 100000 games', large, !grows('ms') && !grows('peak MB'));
  rmSync(folder, { recursive: true });
}
