import { execFileSync } from 'node:child_process';
import { dealPosition } from '../../src/core/deal';
import type { Answer } from '../../src/core/question';
import { gameOf, lineOf } from '../../tests/support/games';

interface Row {
  deal: number;
  verdict: Answer['verdict'];
  moves: string;
  optimal: boolean;
  ms: number;
}

export interface Solved {
  rows: Row[];
  won: number;
  times: number[];
  lengths: number[];
}

/** Runs the real command, and replays each line that it prints once more. */
export function solve(game: string, deals: string, ...flags: string[]): Solved {
  const args = ['scripts/cli.js', 'solve', game, deals, '--json', ...flags];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const rows = output
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line) as Row);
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
