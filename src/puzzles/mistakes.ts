import type { Analysis, Cost } from '../core/analysis';
import { HORIZON } from '../core/explain/reason';
import type { Mistake } from '../play/puzzle';
import { fingerprintOf } from '../play/revisions';
import type { Deal } from '../play/settings';

/** The position before a move that is proved to have lost the game, or to have cost moves, as a puzzle. */
export function mistakeAt(
  { game, deal }: Deal,
  analysis: Analysis,
  { move, cost }: { readonly move: number; readonly cost: Cost },
  at: number,
): Mistake {
  const from = analysis.moves.slice(0, move).join(' ');
  const win = analysis.lineFrom(move);
  return {
    // Two games of one deal may go wrong at the same move.
    id: `${game}-${deal}-${move + 1}-${fingerprintOf(from)}`,
    game,
    deal,
    from,
    goal: cost === 'lost' ? 'keep-winnable' : 'best-move',
    // The best move is judged by the length of the whole win.
    line: (cost === 'lost' ? win.slice(0, HORIZON) : win).join(' '),
    at,
  };
}
