import { spawnSync } from 'node:child_process';
import type { Answer } from '../../src/core/question';
import { FACTS } from '../../tests/support/games';
import { solve, type Solved } from './command';
import { mean, percentile, report } from './figures';

const dealsThatAre = (wanted: Answer['verdict'], rows: Solved['rows']): number[] =>
  rows.filter(({ verdict }) => verdict === wanted).map(({ deal }) => deal);

/** Freecell Solver's own driver for a range of deals, which saves it starting once for each. */
function compareWithFreecellSolver(deals: number): void {
  const start = performance.now();
  const { status } = spawnSync('freecell-solver-range-parallel-solve', [
    '1',
    `${deals}`,
    `${deals}`,
    '-l',
    'lg',
  ]);
  const figures =
    status === 0 ? { 'mean ms': (performance.now() - start) / deals } : { measured: 'only when installed' };
  report(`fc-solve -l lg, 1-${deals}`, figures);
}

export function freecell(): void {
  const { rows, won, times, lengths } = solve('freecell', '1-32000');
  const dead = dealsThatAre('unwinnable', rows).join();
  const figures = {
    won,
    dead,
    'mean ms': mean(times),
    'median ms': percentile(times, 0.5),
    'mean moves': mean(lengths),
  };
  report('freecell 1-32000, verdict', figures, won === 31999 && dead === '11982' && mean(times) <= 1);
  compareWithFreecellSolver(32000);

  const known = FACTS['freecell unwinnable, deals 1-1000000'].flatMap(
    (deal) => solve('freecell', String(deal)).rows,
  );
  const proved = dealsThatAre('unwinnable', known).length;
  report(
    'freecell, the known dead deals',
    { proved, 'slowest ms': Math.max(...known.map(({ ms }) => ms)) },
    proved === known.length,
  );

  const shortest = solve('freecell', '1-10', '--shortest', '--time', '1');
  report(
    'freecell 1-10, shortest in 1 s',
    { won: shortest.won, 'mean moves': mean(shortest.lengths) },
    shortest.won === 10 && mean(shortest.lengths) <= 80,
  );
}

export function klondike(): void {
  for (const [game, most] of [
    ['klondike-1', 140],
    ['klondike-3', 110],
  ] as const) {
    const dead = FACTS[`${game} unwinnable, deals 1-200`];
    const { rows, times } = solve(game, '1-200', '--time', '1');
    const decided = rows.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= 1000);
    const wrong = decided.filter(
      ({ deal, verdict }) => dead.includes(deal) !== (verdict === 'unwinnable'),
    ).length;
    const figures = {
      decided: decided.length,
      'against the known': wrong,
      'median ms': percentile(times, 0.5),
    };
    report(`${game} 1-200, verdict in 1 s`, figures, decided.length >= 194 && wrong === 0);

    const { won, lengths } = solve(game, '1-30', '--shortest', '--time', '2');
    report(`${game} 1-30, shortest in 2 s`, { won, 'mean moves': mean(lengths) }, mean(lengths) <= most);
  }
  vegas();
}

/** Solvitaire decided 26 of the first 60 deals of draw 1, in 2 s each. */
function vegas(): void {
  for (const game of ['klondike-1-vegas', 'klondike-3-vegas']) {
    const { rows, won, times } = solve(game, '1-60', '--time', '2');
    const decided = rows.filter(({ verdict, ms }) => verdict !== 'unknown' && ms <= 2000).length;
    const figures = { decided, won, 'median ms': percentile(times, 0.5), 'slowest ms': Math.max(...times) };
    report(`${game} 1-60, verdict in 2 s`, figures, decided >= 57);

    const short = solve(game, '1-30', '--shortest', '--time', '2');
    const moves = mean(short.lengths);
    report(`${game} 1-30, shortest in 2 s`, { won: short.won, 'mean moves': moves }, moves <= 110);
  }
}
