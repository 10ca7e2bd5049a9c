import type { Page, Browser } from '@playwright/test';
import { atOnce } from '../../src/solver/solve';
import { coachFor } from '../../src/coach/coaches';
import { playOut } from '../../src/coach/dealer';
import { dealPosition } from '../../src/core/deal';
import { formatMove } from '../../src/core/notation';
import { GAMES, type Game } from '../../src/games/catalogue';
import { addressOf, open, playByTyping, stepsOf } from '../../tests/e2e/support/table';
import { percentile, report } from './figures';
import { inBrowser, peakMegabytes } from './in-browser';

const COACHED = GAMES.filter(({ adviser }) => adviser === 'coach');

interface Win {
  deal: number;
  moves: string[];
}

interface Hint {
  ms: number;
  move: string;
  at: number;
}

/** False if the coach loses. */
function movesOf(game: Game, deal: number): false | string[] {
  const { won, moves, positions } = atOnce(playOut(coachFor(game), dealPosition(game.rules, deal)));
  return won && moves.map((move, at) => formatMove(game.rules, positions[at]!, move));
}

/** Asks at once after the last move, so the coach has had no time to think ahead. */
const timeHint = (page: Page): Promise<Hint> =>
  page.evaluate(
    () =>
      new Promise<Hint>((resolve) => {
        const [table, start] = [document.querySelector<HTMLElement>('[data-table]')!, performance.now()];
        new MutationObserver((_, observer) => {
          if (!table.dataset['hint']) return;
          observer.disconnect();
          resolve({
            ms: performance.now() - start,
            move: table.dataset['hint'],
            at: Number(table.dataset['moves']),
          });
        }).observe(table, { attributeFilter: ['data-hint'] });
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
      }),
  );

/** The coach's first win of those that take no card off a foundation, which has no key of its own. */
function typableWin(game: Game): Win {
  for (let deal = 1; ; deal++) {
    const moves = movesOf(game, deal);
    if (moves && !moves.some((move) => move.startsWith('h'))) return { deal, moves };
  }
}

async function timeHints(game: Game, { deal, moves }: Win, page: Page, browser: Browser): Promise<void> {
  const times: number[] = [];
  let strays = 0;
  await open(page, addressOf(game.id, deal));
  const megabytes = await peakMegabytes(browser, async () => {
    for (const step of stepsOf(game.id, deal, moves)) {
      const { ms, move, at } = await timeHint(page);
      times.push(ms);
      if (move !== moves[at]) strays++;
      await playByTyping(page, [step]);
    }
  });
  const late = percentile(times, 0.95);
  report(
    `${game.id} deal ${deal}, every hint in the browser`,
    {
      hints: times.length,
      'unlike play': strays,
      '95th percentile ms': late,
      'slowest ms': Math.max(...times),
      'page’s peak MB': megabytes,
    },
    late <= (game.tuned ? 500 : 300) && strays === 0,
  );
}

/** A review has the coach and no solver, so its page shows what the coach needs. */
async function timeReview(game: Game, { deal, moves }: Win, page: Page, browser: Browser): Promise<void> {
  const when = async (check: () => unknown): Promise<number> =>
    Number(await (await page.waitForFunction(check, null, { timeout: 0 })).jsonValue());
  await page.goto(`review/#game=${game.id}&deal=${deal}&moves=${moves.join('+')}`);
  let [first, done] = [NaN, NaN];
  const megabytes = await peakMegabytes(browser, async () => {
    // A game that shows no chance has its curve taken away once the review has begun.
    first = await when(
      () => document.querySelector('#chances .curve')?.hasAttribute('d') !== false && performance.now(),
    );
    done = await when(() => document.querySelector<HTMLElement>('#analysing')!.hidden && performance.now());
  });
  report(
    '  its review',
    { moves: moves.length, 'first findings ms': first, 'done ms': done, 'page’s peak MB': megabytes },
    first <= 2000 && done <= 20_000 && !(megabytes > 150),
  );
}

export async function coachInBrowser(): Promise<void> {
  for (const game of COACHED) {
    const win = typableWin(game);
    for (const time of [timeHints, timeReview]) await inBrowser(time.bind(null, game, win));
  }
}
