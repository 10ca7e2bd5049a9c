import { answer } from '../../src/coach/answer';
import { COACHES } from '../../src/coach/coaches';
import { atOnce, solveNow } from '../../src/solver/solve';
import { dealPosition } from '../../src/core/deal';
import type { Game } from '../../src/games/catalogue';
import { WORKER_BYTES, type Answer, type Question } from '../../src/core/question';

/** Few enough that a phone wins the deal quickly too. */
const QUICK_SLICES = 30;

/** The question's times are read as slices of work, so that every machine gives the same answer. */
export function solveByWork(game: Game, question: Question): Answer {
  let slices = 0;
  return solveNow(game, question, { mostBytes: WORKER_BYTES, now: () => slices++ });
}

/** The solver's answer on a deal, if it wins it quickly. */
export function quickWin(game: Game, deal: number): Answer | undefined {
  const position = dealPosition(game.rules, deal);
  const found = solveByWork(game, { position, findMs: QUICK_SLICES, shortenMs: 0, grade: true });
  return found.verdict === 'winnable' ? found : undefined;
}

/** The grade of a deal that the solver wins quickly. */
export function quickGrade(game: Game, deal: number): number | undefined {
  const win = quickWin(game, deal);
  return win && game.adviser === 'coach'
    ? (atOnce(answer(COACHES, game, { kind: 'grade', deal })) as number)
    : win?.grade;
}
