import { dealPosition, parseDealNumber, type DealProblem } from '../core/deal';
import { replay, splitMoves, type Fault, type TooManyMoves } from '../core/replay';
import { fail, ok, type Result } from '../core/result';
import { parseGameId, type GameProblem } from '../games/catalogue';
import { formatReviewLink } from './link';

type PasteProblem = GameProblem | DealProblem | TooManyMoves | Fault | { readonly code: 'no-moves-given' };

/**
 * The fragment of the review of a pasted list of moves, or of a pasted link. A later move that is illegal is left
 * for the review, which shows those before it.
 */
export function parsePasted(
  typed: Readonly<Record<'game' | 'deal' | 'moves', string>>,
): Result<string, PasteProblem> {
  const [, fragment] = /\/review\/?#(\S+)/.exec(typed.moves) ?? [];
  if (fragment) return ok(fragment);
  const game = parseGameId(typed.game);
  if (!game.ok) return game;

  const deal = parseDealNumber(typed.deal);
  if (!deal.ok) return deal;
  const moves = splitMoves(typed.moves);
  if (!moves.ok) return moves;
  if (moves.value.length === 0) return fail({ code: 'no-moves-given' });
  const { rules } = game.value;
  const { fault } = replay(rules, dealPosition(rules, deal.value), moves.value.slice(0, 1));
  return fault
    ? fail(fault)
    : ok(formatReviewLink({ game: game.value, deal: deal.value, moves: moves.value }));
}
