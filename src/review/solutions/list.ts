import { CELL_NAMES, PILE_NAMES } from '../../core/position';
import { splitMoves, type TooManyMoves } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import { movesBetween, pilesOfPosition, positionsIn } from './positions';

/* A list of moves as it is published, brought to tokens in notation. `reading.ts` works out what they mean. */

export const MOST_LIST_LENGTH = 4_000_000;

export interface MoveList {
  readonly tokens: readonly string[];
  /** The deal's number, as a title gives it. */
  readonly title?: string | undefined;
  /** The count of cells that a title says it uses. */
  readonly cells?: number | undefined;
  /** The layout that Freecell Solver printed before its moves. */
  readonly layout?: string | undefined;
}

export type ListProblem = TooManyMoves | { readonly code: 'list-too-long' };

/** The lines that Freecell Solver prints around its moves. */
const CHATTER =
  /^(-=-[-=]*|={4,}|This game is solveable|I could not solve this game|Iterations count exceeded|Total number of states checked is \d+|This scan generated \d+ states)\.?$/i;

const SPELT_OUT =
  /^Move (a|\d{1,2}) cards? from (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)$/i;

/** Freecell Solver counts its places from 0. */
const placeOf = (kind?: string, index?: string): string =>
  kind === undefined ? 'h' : ((/stack/i.test(kind) ? PILE_NAMES : CELL_NAMES)[Number(index)] ?? '?');

function tokenOfSentence(line: string): string {
  const [, count, ...places] = SPELT_OUT.exec(line.replace(/\s+/g, ' ')) ?? [];
  if (!count) return /^Move:\s*(\S+)$/i.exec(line)?.[1] ?? line;
  const move = placeOf(places[0], places[1]) + placeOf(places[2], places[3]);
  return /^\d\d$/.test(move) ? `${move}v${(Number(count) || 1).toString(16)}` : move;
}

const isPositionLine = (line: string): boolean => /^(:|Freecells:|Foundations:)/.test(line);

/** A sentence, or the first line of a position in either form. */
const isSolversLine = (line: string): boolean =>
  isPositionLine(line) || /^(Move[\s:]|--- ---)|\bH-\w+ C-/i.test(line);

/** Cells after the fourth count only after a pile, or words such as "de" and "he" would. */
const isMove = (word: string): boolean => /^([\da-dhw]{2}(v[\da-f]+|[cdhs])?|\d[efgk]|r[\dh]|s)$/i.test(word);

/** A word such as "as" reads as a card, so cards count as moves only on a line that has nothing else. */
const hasMoves = (line: string): boolean => {
  const words = line.split(/[\s,]+/);
  return words.some(isMove) || words.every((word) => /^((10|[2-9atjqk])[cdhs]){1,2}$/i.test(word));
};

const NUMBER = String.raw`-?\d{1,3}(?:[,.]\d{3})+(?!\d)|-?\d+`;
const MARKED = new RegExp(
  String.raw`(?:#|\b(?:deal|game|freecell|spidercells|no)\b[.:]?) ?#? ?(${NUMBER})`,
  'i',
);
const LEADING = new RegExp(String.raw`^(${NUMBER})(?![\da-z])`, 'i');
const COUNTS = ['zero', 'one', 'two', 'three', 'four'];
const CELLS = new RegExp(String.raw`\b([0-4]|${COUNTS.join('|')})[ -]?(?:(?:free[ -]?)?cells?|fcs?)\b`, 'i');

/** A number of two digits is also a move, so without a mark it needs a name after it, and no moves. */
function titleIn(line: string): string | undefined {
  const [, marked] = MARKED.exec(line) ?? [];
  const [, leading] = LEADING.exec(line) ?? [];
  if (marked ?? !leading) return marked;
  const words = line.split(/[\s,]+/).slice(1);
  const isNamed = words.length === 0 ? !isMove(line) : /\p{L}{3}/u.test(words.join()) && !words.some(isMove);
  return isNamed ? leading : undefined;
}

const MOST_HEADING_LINES = 6;
const MOST_TITLE_LENGTH = 200;

function withoutHeading(
  lines: readonly string[],
): Pick<MoveList, 'title' | 'cells'> & { readonly body: readonly string[] } {
  const top = lines
    .slice(0, MOST_HEADING_LINES)
    .map((line) => line.slice(0, MOST_TITLE_LENGTH).normalize('NFKC'));
  const isHeading = (line: string): boolean => titleIn(line) !== undefined || !hasMoves(line);
  const firstMoves = top.findIndex((line) => !isHeading(line));
  const heading = firstMoves < 0 ? top : top.slice(0, firstMoves);
  const title = heading.map(titleIn).find(Boolean);
  if (title === undefined) return { body: lines };
  const [, count] = CELLS.exec(heading.join(' ').toLowerCase()) ?? [];
  const cells = count === undefined ? undefined : Math.max(COUNTS.indexOf(count), Number(count) || 0);
  return { title, cells, body: lines.slice(heading.length) };
}

/** Of what a terminal shows above Freecell Solver's first line, such as the command, only a title is kept. */
function withoutChatter(written: readonly string[]): string[] {
  const lines = written.map((line) => line.trim());
  const first = lines.findIndex((line) => line.startsWith('-=-'));
  return lines.filter(
    (line, at) =>
      line !== '' &&
      !CHATTER.test(line) &&
      (at > first || titleIn(line.slice(0, MOST_TITLE_LENGTH).normalize('NFKC')) !== undefined),
  );
}

export function parseMoveList(text: string): Result<MoveList, ListProblem> {
  if (text.length > MOST_LIST_LENGTH) return fail({ code: 'list-too-long' });
  const written = text.split(/\r\n?|\n/);
  const lines = withoutChatter(written);
  const sentences = lines.filter((line) => /^Move[\s:]/i.test(line));
  const positions = positionsIn(written);
  const isSolvers = positions.length > 1 || sentences.some((line) => tokenOfSentence(line) !== line);
  // The solver's own lines name no deal, though "to freecell 0" looks like it.
  const { body, ...heading } = withoutHeading(
    isSolvers
      ? lines.slice(0, lines.findIndex(isSolversLine))
      : lines.filter((line) => !isPositionLine(line)),
  );
  const moves = !isSolvers
    ? body
    : sentences.length > 0
      ? sentences.map(tokenOfSentence)
      : movesBetween(positions);
  const tokens = splitMoves(moves.join(' '));
  if (!tokens.ok) return tokens;
  return ok({ ...heading, tokens: tokens.value, layout: positions[0] && pilesOfPosition(positions[0]) });
}
