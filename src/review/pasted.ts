import { dealPosition, parseDealNumber, type DealId, type DealProblem } from '../core/deal';
import { dealIdOf, parseLayout } from '../core/layout';
import { formatLine } from '../core/notation';
import type { Fault } from '../core/replay';
import { fail, ok, type Result } from '../core/result';
import { GAMES, parseGameId, type Game, type GameProblem } from '../games/catalogue';
import { formatReviewLink } from './link';
import { parseMoveList, type ListProblem, type MoveList } from './solutions/list';
import { readSolution } from './solutions/reading';

type PasteProblem = GameProblem | DealProblem | ListProblem | Fault | { readonly code: 'no-moves-given' };

/** The deal that a list names in its title, or shows. */
export function dealNamedIn(
  { rules }: Game,
  { title, layout }: MoveList,
): Result<DealId, DealProblem> | undefined {
  if (title !== undefined) return parseDealNumber(rules, title);
  const start = rules.isDealtAsFreeCell && layout !== undefined ? parseLayout(rules, layout) : undefined;
  return start?.ok ? ok(dealIdOf(rules, start.value)) : undefined;
}

/** A list that is published, or sends cards home, is not of a game that is only dealt like the one that has such lists. */
export function likelyGame(chosen: Game, list: MoveList, isPublished = false): Game {
  const isForeign = isPublished || list.tokens.some((token) => /^.h$/i.test(token));
  const isMistaken = isForeign && chosen.rules.isDealtAsFreeCell && !chosen.rules.playsHome;
  return (isMistaken && GAMES.find(({ rules }) => rules.hasPublishedSolutions)) || chosen;
}

/**
 * The fragment of the review of a pasted list of moves, or of a pasted link. A later move that is illegal is left
 * for the review, which shows those before it. With no number given, the list may be of the layout `shown`.
 */
export function parsePasted(
  typed: Readonly<Record<'game' | 'deal' | 'moves', string>>,
  shown?: string,
): Result<string, PasteProblem> {
  const [, fragment] = /\/review\/?#(\S+)/.exec(typed.moves) ?? [];
  if (fragment) return ok(fragment);
  const chosen = parseGameId(typed.game);
  if (!chosen.ok) return chosen;
  const list = parseMoveList(typed.moves);
  if (!list.ok) return list;
  const game = likelyGame(chosen.value, list.value);
  const { rules } = game;
  const unnumbered =
    typed.deal.trim() === '' &&
    (dealNamedIn(game, list.value) ?? (shown && rules.isDealtAsFreeCell && ok(shown)));
  const deal = unnumbered || parseDealNumber(rules, typed.deal);
  if (!deal.ok) return deal;
  if (list.value.tokens.length === 0) return fail({ code: 'no-moves-given' });
  const start = dealPosition(rules, deal.value);
  const { moves, fault, reading } = readSolution(rules, start, list.value);
  if (fault?.at === 1) return fail(fault);
  const tokens = [...formatLine(rules, start, moves), ...(fault ? [fault.token] : [])];
  return ok(formatReviewLink({ game, deal: deal.value, moves: tokens, reading }));
}
