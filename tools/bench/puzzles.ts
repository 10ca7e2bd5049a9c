import { applyMove } from '../../src/core/moves';
import { usefulMoves } from '../../src/core/targets';
import { aimOf, lengthOf, startOf } from '../../src/play/puzzle';
import { loadShipped } from '../../src/puzzles/shipped';
import { reach } from '../../src/solver/aims/reach';
import { atOnce } from '../../src/solver/solve';
import { open } from '../../tests/e2e/support/table';
import { gameOf } from '../../tests/support/games';
import { percentile } from './figures';
import { inBrowser } from './in-browser';

function report(name: string, times: number[]): void {
  const at = (share: number): string => percentile(times, share).toFixed(0);
  console.log(
    `${name}, ${times.length} times: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, most ${at(1)} ms`,
  );
}

/** Runs in the page: from the press to the end of the frame that shows the next puzzle. */
const timeNext = (): Promise<number> =>
  new Promise<number>((resolve) => {
    const start = performance.now();
    document.querySelector<HTMLElement>('[data-action="skip"]')!.click();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });

export async function puzzles(): Promise<void> {
  const verdicts = (await loadShipped())
    .filter((puzzle, index) => aimOf(puzzle) && index % 5 === 0)
    .flatMap((puzzle) => {
      const game = gameOf(puzzle.game);
      const start = startOf(game.rules, puzzle);
      return usefulMoves(game.rules, start).map((move) => {
        const [position, began] = [applyMove(game.rules, start, move), performance.now()];
        atOnce(reach(game, { position, aim: aimOf(puzzle)!, within: lengthOf(puzzle) - 1 }, 6e7));
        return performance.now() - began;
      });
    });
  report('Judging a first move', verdicts);
  await inBrowser(async (page) => {
    await open(page, 'train/');
    const times = [];
    for (let count = 0; count < 40; count++) {
      await page.waitForTimeout(400);
      times.push(await page.evaluate(timeNext));
    }
    report('Opening the next puzzle', times);
  });
}
