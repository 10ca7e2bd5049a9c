import { dealPosition, hasDeal, parseDealNumber, type DealId, type DealProblem } from '../core/deal';
import { dealIdOf, parseLayout } from '../core/layout';
import { formatLine, parseMove } from '../core/notation';
import type { Position } from '../core/position';
import { fail, ok, type Result } from '../core/result';
import { GAMES, parseGameId, type Game, type GameProblem } from '../games/catalogue';
import { formatReviewLink } from './link';
import type { CardFault } from './solutions/by-cards';
import { wins } from './solutions/follow';
import { parseMoveList, type ListProblem, type MoveList } from './solutions/list';
import { readSolution } from './solutions/reading';

type PasteProblem = GameProblem | DealProblem | ListProblem | CardFault | { readonly code: 'no-moves-given' };

/** Two decks are printed in half of this. A longer start is damaged, and is not worth reading for each game in turn. */
const MOST_START_LENGTH = 1000;

function startShownIn({ rules }: Game, { layout }: MoveList): Position | undefined {
  if (layout === undefined || layout.length > MOST_START_LENGTH) return undefined;
  const start = parseLayout(rules, layout);
  return start.ok ? start.value : undefined;
}

/** The deal that a list names in its title, or shows. */
export function dealNamedIn(game: Game, list: MoveList): Result<DealId, DealProblem> | undefined {
  if (list.title !== undefined) return parseDealNumber(game.rules, list.title);
  const start = startShownIn(game, list);
  const deal = start && dealIdOf(game.rules, start);
  return deal !== undefined && hasDeal(game.rules, deal) ? ok(deal) : undefined;
}

function isWonIn(list: MoveList, game: Game): boolean {
  const start = startShownIn(game, list);
  return start !== undefined && wins(game.rules, readSolution(game.rules, start, list));
}

/**
 * A program's solution that shows its start is of the game that it wins. Failing that, a list that is published, or sends
 * cards home, is not of a game that is only dealt like the one that has such lists.
 */
export function likelyGame(chosen: Game, list: MoveList, isPublished = false): Game {
  const isForeign =
    isPublished || list.steps !== undefined || list.tokens.some((token) => /^.h$/i.test(token));
  const isMistaken = isForeign && chosen.rules.isDealtAsFreeCell && !chosen.rules.playsHome;
  const likely = (isMistaken && GAMES.find(({ rules }) => rules.hasPublishedSolutions)) || chosen;
  const isPrograms = list.isSolvers ?? list.steps !== undefined;
  return (isPrograms && [likely, ...GAMES].find(isWonIn.bind(null, list))) || likely;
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
    (dealNamedIn(game, list.value) ?? (shown && hasDeal(rules, shown) && ok(shown)));
  const deal = unnumbered || parseDealNumber(rules, typed.deal);
  if (!deal.ok) return deal;
  if (list.value.tokens.length === 0) return fail({ code: 'no-moves-given' });
  const start = dealPosition(rules, deal.value);
  const { moves, end, fault, reading } = readSolution(rules, start, list.value);
  if (fault && (fault.at === 1 || fault.code !== 'illegal-move')) return fail(fault);
  // A link holds only notation, so the review could not say what is wrong with a move in another form.
  const again = fault && parseMove(rules, end, fault.token);
  if (fault && (again?.ok !== false || again.reason.code !== fault.cause.code)) return fail(fault);
  const tokens = [...formatLine(rules, start, moves), ...(fault ? [fault.token] : [])];
  return ok(formatReviewLink({ game, deal: deal.value, moves: tokens, reading }));
}
