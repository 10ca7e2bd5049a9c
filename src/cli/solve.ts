import type { Game } from '../games/catalogue';
import { t } from '../i18n/t';
import type { Answer } from '../core/question';
import { limitsOf, solveNow } from '../solver/solve';
import { parseMoveList } from '../review/solutions/list';
import { lineAfter, nameOf, printEach, startsOf, type GameOptions } from './starts';
import { millisecondsSince, tallyOf } from './tally';
import { orUsageError, quote, UsageError } from './usage-error';

const MOST_BYTES = 2_000_000_000;

interface SolveOptions extends GameOptions {
  readonly shortest?: true;
  readonly time: string;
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

export async function solve(game: Game, deals: string | undefined, options: SolveOptions): Promise<void> {
  const starts = await startsOf(game, deals, options);
  const findMs = parseMilliseconds(options.time);
  const after = orUsageError(parseMoveList(options.after ?? ''));
  const count = tallyOf(starts.count, ['winnable', 'unwinnable', 'unknown']);

  await printEach(starts, (start) => {
    const { end: position } = lineAfter(game, start, after);
    const began = performance.now();
    const question = { position, findMs, shortenMs: options.shortest ? findMs : 0 };
    const answer = solveNow(game, question, limitsOf(MOST_BYTES));
    const { verdict, optimal } = answer;
    const [ms, moves] = [millisecondsSince(began), answer.moves.join(' ')];
    if (options.json) return JSON.stringify({ game: game.id, deal: start.deal, verdict, moves, optimal, ms });
    count(verdict);
    return `${nameOf(start)}: ${describeAnswer(answer)}`;
  });
}
