import { atOnce } from '../../src/coach/coach';
import { coachFor } from '../../src/coach/coaches';
import { playOut } from '../../src/coach/dealer';
import { dealPosition } from '../../src/core/deal';
import { formatMove } from '../../src/core/notation';
import { GAMES } from '../../src/games/catalogue';
import { addressOf, open, playByTyping, stepsOf } from '../../tests/e2e/support/table';
import { percentile, report } from './figures';
import { inBrowser, peakMegabytes } from './in-browser';

const COACHED = GAMES.filter(({ family }) => family.hidesCards);

function movesOf(game, deal) {
  const { moves, positions } = atOnce(playOut(coachFor(game), dealPosition(game.rules, deal)));
  return moves.map((move, at) => formatMove(positions[at], move));
}

/** Asks at once after the last move, so the coach has had no time to think ahead. */
const timeHint = (page) =>
  page.evaluate(
    () =>
      new Promise((resolve) => {
        const [table, start] = [document.querySelector('[data-table]'), performance.now()];
        new MutationObserver((_, observer) => {
          if (!table.dataset.hint) return;
          observer.disconnect();
          resolve({
            ms: performance.now() - start,
            move: table.dataset.hint,
            at: Number(table.dataset.moves),
          });
        }).observe(table, { attributeFilter: ['data-hint'] });
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', bubbles: true }));
      }),
  );

export async function coachHints() {
  for (const game of COACHED)
    await inBrowser(async (page, browser) => {
      const games = [1, 2].map((deal) => ({ deal, moves: movesOf(game, deal) }));
      const times = [];
      let strays = 0;
      await open(page, addressOf(game.id, 1));
      const megabytes = await peakMegabytes(browser, async () => {
        for (const { deal, moves } of games) {
          await open(page, addressOf(game.id, deal));
          for (const step of stepsOf(game.id, deal, moves)) {
            const { ms, move, at } = await timeHint(page);
            times.push(ms);
            if (move !== moves[at]) strays++;
            await playByTyping(page, [step]);
          }
        }
      });
      const late = percentile(times, 0.95);
      report(
        `${game.id} 1-2, every hint in the browser`,
        {
          hints: times.length,
          'unlike play': strays,
          '95th percentile ms': late,
          'slowest ms': Math.max(...times),
          'page’s peak MB': megabytes,
        },
        late <= 300 && strays === 0,
      );
    });
}

/** Of the longest of the coach's first four games. */
export const coachReviews = () =>
  inBrowser(async (page) => {
    for (const game of COACHED) {
      const moves = [1, 2, 3, 4]
        .map((deal) => ({ deal, line: movesOf(game, deal) }))
        .sort((a, b) => b.line.length - a.line.length)[0];
      await page.goto('about:blank');
      await page.goto(`review/#game=${game.id}&deal=${moves.deal}&moves=${moves.line.join('+')}`);
      const when = async (check) => (await page.waitForFunction(check, null, { timeout: 0 })).jsonValue();
      const first = await when(
        () => document.querySelector('#chances .curve').getAttribute('d') && performance.now(),
      );
      const done = await when(() => document.querySelector('#analysing').hidden && performance.now());
      report(
        `${game.id}, review in the browser`,
        { moves: moves.line.length, 'first findings ms': first, 'done ms': done },
        first <= 2000 && done <= 20_000,
      );
    }
  });
