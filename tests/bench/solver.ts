import { execFileSync } from 'node:child_process';
import { isDeepStrictEqual } from 'node:util';
import { dealPosition } from '../../src/core/deal';
import { gameOf, lineOf } from '../support/games';
import { DEAD_DEALS, FEWEST_MOVES } from '../support/solving';
import { mean, percentile, report } from './figures';

/** Runs the real command, and replays each line that it prints once more. */
function solve(game, deals, ...flags) {
  const args = ['scripts/cli.js', 'solve', game, deals, '--json', ...flags];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const rows = output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const won = rows.filter(({ verdict }) => verdict === 'winnable');
  const { rules } = gameOf(game);
  for (const { deal, moves } of won) {
    if (!rules.isWon(lineOf(rules, dealPosition(rules, deal), moves).end))
      throw new Error(`Deal ${deal} is not won.`);
  }
  return {
    rows,
    won: won.length,
    times: rows.map(({ ms }) => ms),
    lengths: won.map(({ moves }) => moves.split(' ').length),
  };
}

export function verdicts() {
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

export function par() {
  const { rows, times, lengths } = solve('spidercells', '1-200', '--shortest');
  const proved = rows.filter(({ optimal }) => optimal).length;
  const right = isDeepStrictEqual(lengths, FEWEST_MOVES) && proved === rows.length;
  const [median, slow, slowest] = [0.5, 0.95, 1].map((share) => percentile(times, share));
  const figures = {
    proved,
    'as known': right,
    'median ms': median,
    '95th percentile ms': slow,
    'slowest ms': slowest,
  };
  report('spidercells 1-200, shortest', figures, right && median <= 300 && slow <= 2000);
}

export function spider() {
  for (const [game, leastWon, mostMs] of [
    ['spider-1', 200, 50],
    ['spider-2', 200, 50],
    ['spider-4', 194, 400],
  ]) {
    const { won, times, lengths } = solve(game, '1-200');
    const median = percentile(times, 0.5);
    report(
      `${game} 1-200, first win`,
      { won, 'median ms': median, 'mean moves': mean(lengths) },
      won >= leastWon && median <= mostMs,
    );
  }
}

export function lengths() {
  for (const [game, most] of [
    ['spider-1', 95],
    ['spider-2', 110],
    ['spider-4', 148],
  ]) {
    const { won, lengths } = solve(game, '1-30', '--shortest', '--time', '5');
    report(`${game} 1-30, shortest in 5 s`, { won, 'mean moves': mean(lengths) }, mean(lengths) <= most);
  }
}
