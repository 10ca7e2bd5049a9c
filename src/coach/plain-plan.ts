import { applyMove, legalMoves } from '../core/moves';
import { contentsOf, type Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { showsBlank } from '../core/view';
import type { Plan } from './decide';
import { CERTAIN, LOG_ODDS_OF } from './weigh';

const MOST_POSITIONS = 1500;
/** How many moves one unit of the work that is left is worth. */
const MOVES_FOR_WORK = 3;

interface Node {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/**
 * For a table that no planner has room for: the way to the next new card that leaves least to do, by the game's own
 * rules. No network has learnt from such tables, so its odds are even and mean nothing.
 */
export function plainPlan(rules: Rules, start: Position): Plan {
  const keyOf = (position: Position): string => position.map(contentsOf).join();
  const seen = new Set([keyOf(start)]);
  const [open, shows]: [Node[], Node[]] = [[{ position: start, moves: [] }], []];
  for (const { position, moves } of open) {
    if (seen.size > MOST_POSITIONS) break;
    for (const move of legalMoves(rules, position)) {
      const next = { position: applyMove(rules, position, move), moves: [...moves, move] };
      if (rules.isWon(next.position)) return { moves: next.moves, logOdds: CERTAIN };
      if (seen.size < seen.add(keyOf(next.position)).size)
        (showsBlank(next.position) ? shows : open).push(next);
    }
  }
  const costOf = ({ position, moves }: Node): number =>
    MOVES_FOR_WORK * rules.workLeft(position) + moves.length;
  // With nothing to show, only a table with less to do beats the start, so the advice cannot go round in a circle.
  const { moves } = (shows.length > 0 ? shows : open).reduce((best, node) =>
    costOf(node) < costOf(best) ? node : best,
  );
  return {
    moves,
    logOdds: shows.length > 0 ? 0 : LOG_ODDS_OF[seen.size > MOST_POSITIONS ? 'tidies' : 'stuck'],
  };
}
