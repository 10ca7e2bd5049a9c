import { dealField, dealPosition, parseDealIn, type DealProblem, type DealId } from '../core/deal';
import { refusal } from '../core/moves';
import { formatLine } from '../core/notation';
import { isEmpty, placeAt } from '../core/position';
import { replay, splitMoves, type Fault, type TooManyMoves } from '../core/replay';
import { fail, ok, type Result } from '../core/result';
import type { Line, Rules } from '../core/rules';
import { parseGameId, type Game, type GameProblem } from '../games/catalogue';
import { movesIn, type GameRecord } from '../play/record';
import { READINGS, type Reading } from './solutions/homing';

/* The fragment of a link to a review. People keep links: see docs/review.md before changing it. */

/** As many as a race can send. Listing more would hold up the page. */
const MOST_REVIEWED = 3000;

export interface Reviewed {
  readonly game: Game;
  readonly deal: DealId;
  readonly moves: readonly string[];
  /** How many of the moves are on the table when it opens. */
  readonly at?: number;
  /** The moves, counted from 0, that followed a hint. */
  readonly hinted?: readonly number[];
  /** How a pasted list was understood. */
  readonly reading?: Reading | undefined;
}

export interface ReadLink extends Required<Reviewed> {
  readonly line: Line;
  /** Why not all of the link could be followed. */
  readonly problem:
    | Fault
    | { readonly code: 'link-cut-short'; readonly at: number; readonly promised: number }
    | { readonly code: 'review-too-long'; readonly most: number }
    | { readonly code: 'no-such-move'; readonly text: string }
    | undefined;
}

type LinkProblem =
  | GameProblem
  | DealProblem
  | TooManyMoves
  | { readonly code: 'link-lacks'; readonly part: 'game' | 'deal' | 'moves' };

/** The moves that are on a record's table. */
export const reviewOf = (game: Game, { deal, steps, cursor, hinted = [] }: GameRecord): Reviewed => ({
  game,
  deal,
  moves: steps.slice(0, cursor).flatMap((step) => step.split(' ')),
  hinted: hinted.filter((step) => step < cursor).map((step) => movesIn(steps.join(), step)),
});

/** Move numbers from 1, with a run of them as a range: `3.7-9`. */
const formatHinted = (hinted: readonly number[]): string =>
  hinted
    .map((move, index) => {
      const [follows, goesOn] = [hinted[index - 1] === move - 1, hinted[index + 1] === move + 1];
      return follows && goesOn ? '' : `${follows ? '-' : '.'}${move + 1}`;
    })
    .join('')
    .slice(1);

function parseHinted(text: string, length: number): number[] {
  const ranges = text.split('.', MOST_REVIEWED).map((range) => range.split('-').map(Number));
  return Array.from({ length }, (_, move) => move).filter((move) =>
    ranges.some(([first = 0, last = first]) => move + 1 >= first && move < last),
  );
}

/** The moves have their count before them and a mark after them, so that a link which is cut short can tell. */
export function formatReviewLink({ game, deal, moves, at, hinted = [], reading }: Reviewed): string {
  return new URLSearchParams({
    game: game.id,
    ...dealField(deal),
    ...(reading && { reading }),
    ...(at && { move: String(at + 1) }),
    ...(hinted.length > 0 && { hinted: formatHinted(hinted) }),
    length: String(moves.length),
    moves: moves.join(' '),
    end: '1',
  }).toString();
}

/** A cut may have taken the count off a last move between piles, and left another move that is legal. */
export function isLastInDoubt(rules: Rules, { moves, positions }: Line): boolean {
  const [move, before] = [moves.at(-1), positions.at(-2)];
  if (move?.kind !== 'carry' || !before) return false;
  const [source, target] = [placeAt(before, move.from), placeAt(before, move.to)];
  if (source.kind !== 'pile' || target.kind !== 'pile') return false;
  if (isEmpty(target)) return move.count === 1;
  return source.cards.some(
    (_, at) => at >= move.count && !refusal(rules, before, { ...move, count: at + 1 }),
  );
}

function readMoves(
  { rules }: Game,
  deal: DealId,
  tokens: readonly string[],
  fields: URLSearchParams,
): Pick<ReadLink, 'line' | 'problem'> {
  const { fault, ...line } = replay(rules, dealPosition(rules, deal), tokens.slice(0, MOST_REVIEWED));
  if (!fault && tokens.length > MOST_REVIEWED)
    return { line, problem: { code: 'review-too-long', most: MOST_REVIEWED } };
  const promised = /^\d{1,5}$/.test(fields.get('length') ?? '') ? Number(fields.get('length')) : 0;
  const kept = line.moves.length - Number(!fault && isLastInDoubt(rules, line));
  const isCut = !fields.has('end') && kept < promised && (!fault || fault.at === tokens.length);
  if (!isCut) return { line, problem: fault };
  return {
    line: { moves: line.moves.slice(0, kept), positions: line.positions.slice(0, kept + 1) },
    problem: { code: 'link-cut-short', at: kept + 1, promised },
  };
}

/** A link with a fault in its moves still gives those that come before it. */
export function parseReviewLink(fragment: string): Result<ReadLink, LinkProblem> {
  const fields = new URLSearchParams(fragment);
  if (!fields.get('game')) return fail({ code: 'link-lacks', part: 'game' });
  const game = parseGameId(fields.get('game') ?? '');
  if (!game.ok) return game;
  if (!fields.get('deal') && !fields.get('board')) return fail({ code: 'link-lacks', part: 'deal' });
  const deal = parseDealIn(game.value.rules, fields);
  if (!deal.ok) return deal;
  // The cut may be in the deal's number, and then it is another deal.
  if (!fields.has('moves')) return fail({ code: 'link-lacks', part: 'moves' });
  const tokens = splitMoves(fields.get('moves') ?? '');
  if (!tokens.ok) return tokens;
  const { line, problem } = readMoves(game.value, deal.value, tokens.value, fields);
  const { length } = line.moves;
  const moveText = fields.get('move') || null;
  const wanted = /^[1-9]\d*$/.test(moveText ?? '1') ? Number(moveText ?? 1) - 1 : NaN;
  return ok({
    game: game.value,
    deal: deal.value,
    moves: formatLine(game.value.rules, line.positions[0] ?? [], line.moves),
    line,
    reading: READINGS.find((name) => name === fields.get('reading')),
    hinted: parseHinted(fields.get('hinted') ?? '', length),
    at: Math.min(wanted || 0, length),
    problem: problem ?? (wanted <= length ? undefined : { code: 'no-such-move', text: moveText ?? '' }),
  });
}
