import { dealPosition } from '../core/deal';
import { replay, splitMoves } from '../core/replay';
import { parseGameId } from '../games/catalogue';
import { explain } from '../i18n/explain';
import { t } from '../i18n/t';
import type { Answer } from '../core/question';
import { solveNow, type Limits } from '../solver/solve';
import { parseDealRange, printEach } from './deal-range';
import { orUsageError, quote, UsageError } from './usage-error';

const COMMAND_LIMITS: Limits = { mostBytes: 2_000_000_000, now: () => performance.now() };

const PROGRESS_EVERY_MS = 2000;

interface SolveOptions {
  readonly shortest?: true;
  readonly time: string;
  readonly after?: string;
  readonly json?: true;
}

function parseMilliseconds(seconds: string): number {
  if (/^(\d+\.?\d*|\.\d+)$/.test(seconds) && Number(seconds) > 0) return Number(seconds) * 1000;
  throw new UsageError(`${quote(seconds)} is not a time. Give seconds above 0, such as 10 or 0.5.`);
}

function describeAnswer({ verdict, moves, optimal }: Answer): string {
  if (verdict === 'unknown') return 'unknown: the search ran out of time or memory. Try a longer --time.';
  if (verdict === 'unwinnable') return 'cannot be won (proved).';
  return `winnable in ${t.games.moveCount({ moves: moves.length })}${optimal ? ', the fewest possible' : ''}.\n${moves.join(' ')}`;
}

export async function solve(gameId: string, deals: string, options: SolveOptions): Promise<void> {
  const game = orUsageError(parseGameId(gameId));
  const range = parseDealRange(deals);
  const findMs = parseMilliseconds(options.time);
  const after = orUsageError(splitMoves(options.after ?? ''));
  const total = range.last - range.first + 1;
  const tally = { winnable: 0, unwinnable: 0, unknown: 0 };
  let progressAt = performance.now();

  await printEach(range, (deal) => {
    const { end: position, fault } = replay(game.rules, dealPosition(game.rules, deal), after);
    if (fault) throw new UsageError(`In --after, on deal ${deal}: ${explain(fault)}`);
    const start = performance.now();
    const answer = solveNow(
      game,
      { position, findMs, shortenMs: options.shortest ? findMs : 0 },
      COMMAND_LIMITS,
    );
    const { verdict, optimal } = answer;
    const ms = Number((performance.now() - start).toFixed(2));
    if (options.json)
      return JSON.stringify({ game: game.id, deal, verdict, moves: answer.moves.join(' '), optimal, ms });
    tally[verdict]++;
    if (total > 1 && (deal === range.last || performance.now() - progressAt > PROGRESS_EVERY_MS)) {
      progressAt = performance.now();
      const counts = Object.entries(tally).map(([name, count]) => `${count} ${name}`);
      console.error(`${deal - range.first + 1} of ${total}: ${counts.join(', ')}`);
    }
    return `Deal ${deal}: ${describeAnswer(answer)}`;
  });
}
