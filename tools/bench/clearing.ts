import { execFileSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { FURTHER } from '../../tests/support/games';
import { solve } from './command';
import { percentile, report } from './figures';

const MOST_MEDIAN_MS = 20;
const MOST_MEGABYTES = 200;

/** The peak of the whole process, with Node itself. */
function megabytesToSolve(game: string, deal: number): number {
  const onExit = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const args = ['--import', onExit, 'scripts/cli.js', 'solve', game, String(deal), '--shortest', '--json'];
  return (
    Number(execFileSync(process.execPath, args, { encoding: 'utf8' }).trimEnd().split('\n').at(-1)) / 1000
  );
}

export function clearing(): void {
  for (const [game, fewest] of Object.entries(FURTHER.fewestMovesOfDeals1To20OrZeroIfUnwinnable)) {
    const { rows, won, times } = solve(game, '1-400');
    const decided = rows.filter(({ verdict }) => verdict !== 'unknown').length;
    const median = percentile(times, 0.5);
    report(
      `${game} 1-400, verdict`,
      { won, decided, 'median ms': median, 'slowest ms': Math.max(...times) },
      decided === rows.length && median < MOST_MEDIAN_MS,
    );

    const shortest = solve(game, '1-400', '--shortest');
    const lengths = shortest.rows.map(({ moves }) => (moves === '' ? 0 : moves.split(' ').length));
    const right = isDeepStrictEqual(lengths.slice(0, fewest.length), fewest);
    const proved = shortest.rows.filter(({ optimal }) => optimal).length;
    const slowest = Math.max(...shortest.times);
    const megabytes = megabytesToSolve(game, shortest.times.indexOf(slowest) + 1);
    report(
      `${game} 1-400, shortest`,
      {
        proved,
        'as known': right,
        'median par': percentile(shortest.lengths, 0.5),
        'median ms': percentile(shortest.times, 0.5),
        'slowest ms': slowest,
        'its MB': megabytes,
      },
      right && proved === won && megabytes < MOST_MEGABYTES,
    );
  }
}
