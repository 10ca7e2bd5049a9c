import { dealPosition, parseDealNumber } from '../core/deal';
import { formatMove } from '../core/notation';
import { isEmpty, placeAt } from '../core/position';
import { describeFault, replay, splitMoves } from '../core/replay';
import { fail, ok, quote, type Result } from '../core/result';
import type { Line } from '../core/rules';
import { plural } from '../core/words';
import { parseGameId, type Game } from '../games/catalogue';

/* The fragment of a link to a review. People keep links: see docs/review.md before changing it. */

export interface Reviewed {
  readonly game: Game;
  readonly deal: number;
  readonly moves: readonly string[];
  /** How many of the moves are on the table when it opens. */
  readonly at?: number;
}

export interface ReadLink extends Required<Reviewed> {
  readonly line: Line;
  /** Why not all of the link could be followed. */
  readonly problem: string | undefined;
}

/** The moves have their count before them and a mark after them, so that a link which is cut short can tell. */
export function formatReviewLink({ game, deal, moves, at }: Reviewed): string {
  return new URLSearchParams({
    game: game.id,
    deal: String(deal),
    ...(at && { move: String(at + 1) }),
    length: String(moves.length),
    moves: moves.join(' '),
    end: '1',
  }).toString();
}

/** A cut may have taken the count off a last move to an empty pile, and left another move that is legal. */
function isLastInDoubt({ moves, positions }: Line): boolean {
  const [move, before] = [moves.at(-1), positions.at(-2)];
  if (move?.kind !== 'carry' || !before) return false;
  const [source, target] = [placeAt(before, move.from), placeAt(before, move.to)];
  return move.count === 1 && source.kind === 'pile' && target.kind === 'pile' && isEmpty(target);
}

function readMoves(
  { rules }: Game,
  deal: number,
  tokens: readonly string[],
  fields: URLSearchParams,
): Pick<ReadLink, 'line' | 'problem'> {
  const { fault, ...line } = replay(rules, dealPosition(rules, deal), tokens);
  const promised = /^\d{1,5}$/.test(fields.get('length') ?? '') ? Number(fields.get('length')) : 0;
  const kept = line.moves.length - Number(!fault && isLastInDoubt(line));
  const isCut = !fields.has('end') && kept < promised && (!fault || fault.at === tokens.length);
  if (!isCut) return { line, problem: fault && describeFault(fault) };
  return {
    line: { moves: line.moves.slice(0, kept), positions: line.positions.slice(0, kept + 1) },
    problem: `This link is cut short at move ${kept + 1} of ${promised}. Some chat apps do that to long links.`,
  };
}

/** A link with a fault in its moves still gives those that come before it. */
export function parseReviewLink(fragment: string): Result<ReadLink> {
  const fields = new URLSearchParams(fragment);
  const lacks = (name: string): Result<ReadLink> =>
    fail(`This link names no ${name}. It may have been cut short.`);
  if (!fields.has('game')) return lacks('game');
  const game = parseGameId(fields.get('game') ?? '');
  if (!game.ok) return game;
  if (!fields.has('deal')) return lacks('deal');
  const deal = parseDealNumber(fields.get('deal') ?? '');
  if (!deal.ok) return deal;
  // The cut may be in the deal's number, and then it is another deal.
  if (!fields.has('moves')) return lacks('moves');
  const tokens = splitMoves(fields.get('moves') ?? '');
  if (!tokens.ok) return tokens;
  const { line, problem } = readMoves(game.value, deal.value, tokens.value, fields);
  const { length } = line.moves;
  const moveText = fields.get('move');
  const wanted = /^[1-9]\d*$/.test(moveText ?? '1') ? Number(moveText ?? 1) - 1 : NaN;
  const noSuchMove = wanted <= length ? undefined : `There is no move ${quote(moveText ?? '')} in this game.`;
  return ok({
    game: game.value,
    deal: deal.value,
    moves: line.moves.map((move, turn) => formatMove(line.positions[turn] ?? [], move)),
    line,
    at: Math.min(wanted || 0, length),
    problem: problem ? `${problem} The review has the ${plural(length, 'move')} before it.` : noSuchMove,
  });
}
