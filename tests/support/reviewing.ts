import { dealPosition, type DealId } from '../../src/core/deal';
import { applyMove, legalMoves } from '../../src/core/moves';
import { formatMove } from '../../src/core/notation';
import { Analysis, type Note } from '../../src/core/analysis';
import { review } from '../../src/solver/review';
import type { Limits } from '../../src/solver/solve';
import { gameOf, lineOf } from './games';
import { byWork, solvePosition } from './solving';

interface Options {
  known?: readonly Note[];
  limits?: Limits;
  onNote?: (analysis: Analysis) => void;
}

export function analyse(
  id: string,
  deal: DealId,
  moves: readonly string[],
  { known = [], limits = byWork(), onNote }: Options = {},
): Analysis {
  const analysis = new Analysis(moves, known);
  for (const note of review(gameOf(id), { deal, moves, known }, limits)) {
    if (!note) continue;
    analysis.add(note);
    onNote?.(analysis);
  }
  return analysis;
}

/**
 * A won game of SpiderCells with mistakes in it. For each choice it makes the solver's move if that is null,
 * else an arbitrary one that keeps the game winnable. Then the solver finishes.
 */
export function sloppyWin(deal: DealId, choices: readonly (number | null)[]): string[] {
  const { rules } = gameOf('spidercells');
  const moves = [];
  let position = dealPosition(rules, deal);
  let rest = solvePosition('spidercells', position).moves;
  for (const choice of choices) {
    if (rest.length === 0) break;
    const legal = legalMoves(rules, position);
    const stray = choice === null ? undefined : legal[choice % legal.length];
    const answer = stray && solvePosition('spidercells', applyMove(rules, position, stray));
    const [move, ...after] =
      answer?.verdict === 'winnable' ? [formatMove(rules, position, stray!), ...answer.moves] : rest;
    moves.push(move!);
    rest = after;
    position = lineOf(rules, position, [move!]).end;
  }
  return [...moves, ...rest];
}
