import type { Page } from '@playwright/test';
import { dealPosition } from '../../src/core/deal';
import { formatMove } from '../../src/core/notation';
import type { DealFacts } from '../../src/core/question';
import { GAMES, type Game } from '../../src/games/catalogue';
import { blankRecord, FREE_PLAY } from '../../src/play/record';
import { currentEntry } from '../../src/storage/game-store';
import { packRecord } from '../../src/storage/move-list';
import { addressOf, expectMoves, open, putStored, stored } from '../../tests/e2e/support/table';
import { lineOf, wander, WINS } from '../../tests/support/games';
import { percentile, report } from './figures';
import { inBrowser, peakMegabytes } from './in-browser';

const POSITIONS_PER_GAME = 40;

/** Points along the recorded wins. Every other one has two arbitrary moves added, as a player's mistakes. */
function midGames({ id, rules }: Game): { deal: number; steps: string[] }[] {
  const wins = WINS.filter(({ game }) => game === id);
  return Array.from({ length: POSITIONS_PER_GAME }, (_, index) => {
    const { deal, moves } = wins[Math.floor(index / 2) % wins.length]!;
    const line = moves.split(' ');
    const played = line.slice(0, Math.floor(line.length * (0.1 + (0.8 * index) / POSITIONS_PER_GAME)));
    const strayed = wander(
      rules,
      lineOf(rules, dealPosition(rules, deal), played).end,
      index % 2 ? [index, 7 * index] : [],
    );
    return {
      deal,
      steps: [...played, ...strayed.moves.map((move, at) => formatMove(rules, strayed.positions[at]!, move))],
    };
  });
}

/** The time from pressing a button until the page's text or attributes say that it has answered. */
const timePress = (page: Page, action: string): Promise<{ ms: number; said: string }> =>
  page.evaluate(async (action) => {
    const table = document.querySelector<HTMLElement>('[data-table]')!;
    const { deal } = table.dataset;
    const start = performance.now();
    await new Promise<void>((resolve) => {
      new MutationObserver(() => {
        const isLost = document.querySelector('#notices')!.textContent.includes('cannot be won');
        if (table.dataset['hint'] || isLost || table.dataset['deal'] !== deal) resolve();
      }).observe(document.body, { subtree: true, childList: true, attributes: true });
      document.querySelector<HTMLElement>(`.toolbar [data-action="${action}"]`)!.click();
    });
    return { ms: performance.now() - start, said: document.querySelector('#notices')!.textContent };
  }, action);

async function untilStudied(page: Page, game: string, deal: number): Promise<void> {
  const isSettled = (facts: DealFacts): boolean =>
    facts.game === game && facts.deal === deal && facts.settled;
  while (!(await stored<DealFacts>(page, 'deals')).some(isSettled)) await page.waitForTimeout(100);
}

/** Each position is opened in a fresh page, so no earlier hint has left a line or a warm solver behind. */
export const hints = (): Promise<void> =>
  inBrowser(async (page) => {
    for (const game of GAMES.filter(({ adviser }) => adviser === 'solver')) {
      const answers: { ms: number; said: string }[] = [];
      for (const [index, { deal, steps }] of midGames(game).entries()) {
        await open(page, addressOf(game.id, deal));
        await untilStudied(page, game.id, deal);
        const attempt = {
          id: `${game.id} ${index}`,
          game: game.id,
          deal,
          origin: FREE_PLAY,
          hints: 0,
          assisted: false,
        };
        await putStored(page, 'games', packRecord({ ...blankRecord(attempt), steps, cursor: steps.length }));
        await putStored(page, 'current', currentEntry(attempt, 0));
        await open(page, addressOf(game.id, deal));
        await expectMoves(page, steps.length);
        // A player looks at the table before asking.
        await page.waitForTimeout(400);
        answers.push(await timePress(page, 'hint'));
      }
      const times = answers.map(({ ms }) => ms);
      const saying = (words: string): number => answers.filter(({ said }) => said.includes(words)).length;
      const slow = percentile(times, 0.95);
      const figures = {
        lost: saying('cannot be won'),
        guesses: saying('guess'),
        'median ms': percentile(times, 0.5),
        '95th percentile ms': slow,
      };
      report(`${game.id}, hint in the browser`, figures, slow <= (game.id === 'spidercells' ? 100 : 1000));
    }
  });

export const dealing = (): Promise<void> =>
  inBrowser(async (page) => {
    for (const { id } of GAMES) {
      await open(page, addressOf(id, 1));
      const times = [];
      for (let count = 0; count < 20; count++) times.push((await timePress(page, 'new-game')).ms);
      report(`${id}, New game`, { 'slowest ms': Math.max(...times) }, Math.max(...times) < 100);
    }
  });

/** The page's whole process, while the solver works at its hardest deals. */
export async function memory(): Promise<void> {
  if (process.platform !== 'linux') return report('memory', { measured: 'only on Linux' });
  for (const [game, deal] of [
    ['spidercells', 38],
    ['spider-4', 9],
    ['freecell', 11982],
    ['klondike-3', 7],
  ] as const) {
    await inBrowser(async (page, browser) => {
      await open(page, addressOf(game, deal));
      const peak = await peakMegabytes(browser, () => page.waitForTimeout(21_000));
      report(`${game} deal ${deal}, the page's process`, { 'peak MB': peak }, peak < 150);
    });
  }
}
