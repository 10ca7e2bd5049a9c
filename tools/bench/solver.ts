import { isDeepStrictEqual } from 'node:util';
import { DEAD_DEALS, FEWEST_MOVES } from '../../tests/support/solving';
import { solve } from './command';
import { mean, percentile, report } from './figures';

export function verdicts(): void {
  const { rows, won, times } = solve('spidercells', '1-32000');
  const dead = rows.filter(({ verdict }) => verdict === 'unwinnable').map(({ deal }) => deal);
  const right = isDeepStrictEqual(dead, DEAD_DEALS) && won + dead.length === rows.length;
  const figures = {
    won,
    dead: dead.length,
    'as known': right,
    'mean ms': mean(times),
    'median ms': percentile(times, 0.5),
  };
  report('spidercells 1-32000, verdict', figures, right && mean(times) <= 3);
}

export function par(): void {
  const { rows, times, lengths } = solve('spidercells', '1-200', '--shortest');
  const proved = rows.filter(({ optimal }) => optimal).length;
  const right = isDeepStrictEqual(lengths, FEWEST_MOVES) && proved === rows.length;
  const [median, slow, slowest] = [percentile(times, 0.5), percentile(times, 0.95), Math.max(...times)];
  const figures = {
    proved,
    'as known': right,
    'median ms': median,
    '95th percentile ms': slow,
    'slowest ms': slowest,
  };
  report('spidercells 1-200, shortest', figures, right && median <= 300 && slow <= 2000);
}

export function spider(): void {
  for (const [game, leastWon, mostMs] of [
    ['spider-1', 200, 50],
    ['spider-2', 200, 50],
    ['spider-4', 194, 400],
  ] as const) {
    const { won, times, lengths } = solve(game, '1-200');
    const median = percentile(times, 0.5);
    report(
      `${game} 1-200, first win`,
      { won, 'median ms': median, 'mean moves': mean(lengths) },
      won >= leastWon && median <= mostMs,
    );
  }
}

export function lengths(): void {
  for (const [game, most] of [
    ['spider-1', 95],
    ['spider-2', 110],
    ['spider-4', 148],
  ] as const) {
    const { won, lengths } = solve(game, '1-30', '--shortest', '--time', '5');
    report(`${game} 1-30, shortest in 5 s`, { won, 'mean moves': mean(lengths) }, mean(lengths) <= most);
  }
}
