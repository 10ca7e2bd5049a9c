import { dealPosition } from '../../src/core/deal';
import type { Game } from '../../src/games/catalogue';
import { WORKER_BYTES, type Answer, type Question } from '../../src/core/question';
import { solveNow } from '../../src/solver/solve';

/** Few enough that a phone wins the deal quickly too. */
const QUICK_SLICES = 30;

/** The question's times are read as slices of work, so that every machine gives the same answer. */
export function solveByWork(game: Game, question: Question): Answer {
  let slices = 0;
  return solveNow(game, question, { mostBytes: WORKER_BYTES, now: () => slices++ });
}

/** The grade of a deal that the solver wins quickly, which is 0 in a game with no grades. */
export function quickGrade(game: Game, deal: number): number | undefined {
  const position = dealPosition(game.rules, deal);
  const { verdict, grade } = solveByWork(game, { position, findMs: QUICK_SLICES, shortenMs: 0, grade: true });
  if (verdict !== 'winnable') return undefined;
  return game.grades ? grade : 0;
}
