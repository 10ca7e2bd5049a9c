import { execFileSync } from 'node:child_process';
import { dealPosition } from '../../src/core/deal';
import { gameOf, lineOf } from '../../tests/support/games';

/** Runs the real command, and replays each line that it prints once more. */
export function solve(game, deals, ...flags) {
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
