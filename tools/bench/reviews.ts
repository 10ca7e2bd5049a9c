import type { Page, JSHandle } from '@playwright/test';
import { scatter } from '../../src/solver/search/space';
import { sloppyWin } from '../../tests/support/reviewing';
import { FEWEST_MOVES, range } from '../../tests/support/solving';
import { percentile, report } from './figures';
import { inBrowser } from './in-browser';

/** A win of 100 moves or a few more, in which about every other move is an arbitrary one. */
function longWin(deal: number): string[] {
  for (let attempt = 0; ; attempt++) {
    const choices = range(1, 200).map((turn) => scatter(deal * 1e6 + attempt * 1000 + turn) >>> 0);
    const moves = sloppyWin(
      deal,
      choices.map((choice) => (choice % 100 < 45 ? choice >>> 8 : null)),
    );
    if (moves.length >= 100 && moves.length <= 110) return moves;
  }
}

/** From the start of navigation, until the first move has its cost and until all have. */
async function timeReview(
  page: Page,
  deal: number,
): Promise<{ firstMs: number; ms: number; addsUp: boolean }> {
  const moves = longWin(deal);
  await page.goto('about:blank');
  await page.goto(`review/#game=spidercells&deal=${deal}&moves=${moves.join('+')}`);
  const whenCosted = (count: number): Promise<JSHandle<number | false>> =>
    page.waitForFunction(
      (count) => document.querySelectorAll('[data-cost]').length >= count && performance.now(),
      count,
      { timeout: 0 },
    );
  const firstMs = Number(await (await whenCosted(1)).jsonValue());
  const ms = Number(await (await whenCosted(moves.length)).jsonValue());
  const wasted = await page
    .locator('[data-cost]')
    .evaluateAll((items) => items.reduce((sum, item) => sum + Number(item.dataset['cost']), 0));
  return { firstMs, ms, addsUp: wasted === moves.length - FEWEST_MOVES[deal - 1]! };
}

export const reviews = (): Promise<void> =>
  inBrowser(async (page) => {
    const runs = [];
    for (const deal of range(1, 30)) runs.push(await timeReview(page, deal));
    const times = runs.map(({ ms }) => ms);
    const right = runs.filter(({ addsUp }) => addsUp).length;
    const [first, slowest] = [Math.max(...runs.map(({ firstMs }) => firstMs)), Math.max(...times)];
    report(
      'spidercells 1-30, review of a 100-move win in the browser',
      {
        'costs add up': right,
        'slowest first cost ms': first,
        'median ms': percentile(times, 0.5),
        'slowest ms': slowest,
      },
      right === runs.length && first <= 1000 && slowest <= 10_000,
    );
  });
