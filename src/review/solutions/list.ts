import { MOST_MOVES, splitMoves, type TooManyMoves } from '../../core/replay';
import { fail, ok, type Result } from '../../core/result';
import { DBM } from './forms/dbm';
import type { Form, Moves } from './forms/form';
import { CHATTER, FIRST_LINE, FREECELL_SOLVER, LAST_LINE } from './forms/freecell-solver';
import { headingOf, isTitle, mayBeHeading, type Heading } from './forms/heading';
import { CARD, linesOf, type Line } from './forms/lines';
import { PATSOLVE } from './forms/patsolve';
import { formatPrinted, positionsIn } from './forms/positions';

/* A list of moves as it is published, in whichever form. `reading.ts` works out what its moves mean. */

export const MOST_LIST_LENGTH = 4_000_000;

/** A move with a picture of its position takes some 25 lines. */
const MOST_LINES = 25 * MOST_MOVES;

export type MoveList = Moves & Heading;

interface Named {
  readonly line: number;
  readonly text: string;
}

export type ListProblem =
  | TooManyMoves
  | { readonly code: 'list-too-long' }
  | ({ readonly code: 'unknown-form' } & Named)
  | ({ readonly code: 'bad-line'; readonly program: string } & Named);

/** The first two may print positions too, so they are asked first. */
const FORMS: readonly Form[] = [PATSOLVE, DBM, FREECELL_SOLVER];

const named = ({ number, text }: Line): Named => ({ line: number, text });

function readForm(form: Form, lines: readonly Line[]): Result<MoveList, ListProblem> {
  const refuse = (line: Line): Result<never, ListProblem> =>
    fail({ code: 'bad-line', program: form.program, ...named(line) });
  const first = lines.findIndex(
    (line) => form.writes(line) || form.moveLike.test(line.text) || !mayBeHeading(line),
  );
  const last = lines.findIndex(({ text }) => form.last?.test(text));
  const stray = lines.slice(first, last < 0 ? undefined : last).find((line) => !form.writes(line));
  if (stray) return refuse(stray);
  const moves = form.read(lines.slice(first).filter(form.writes));
  if (!moves.ok) return refuse(moves.reason.line);
  if (moves.value.tokens.length > MOST_MOVES) return fail({ code: 'too-many-moves' });
  return ok({ title: headingOf(lines.slice(0, first)).title, ...moves.value });
}

/** A move of any game, legal or not. Freecell Solver writes the tenth pile as 10. */
const NOTATION = new RegExp(String.raw`^((10|[\da-hkrw]){2}(v[\da-f]+|[cdhs])?|(${CARD}){1,2}|s)$`, 'i');

const MOST_WORDS_IN_A_BARE_TITLE = 5;

/**
 * A slip or two is left for the replay, which names the move. A list with many words that are no moves is in some other
 * form, as is one that starts like "AH home", where the card would pass for a move.
 */
function isForeign(tokens: readonly string[]): boolean {
  const odd = tokens.filter((token) => !NOTATION.test(token)).length;
  return 3 * odd >= tokens.length && odd >= (/^[2-9A][CDH]$/.test(tokens[0] ?? '') ? 1 : 2);
}

function readNotation(all: readonly Line[]): Result<MoveList, ListProblem> {
  const last = all.findIndex(({ text }) => LAST_LINE.test(text));
  const lines = all
    .slice(0, last < 0 ? undefined : last)
    .filter(({ text }) => !CHATTER.test(text) && !/^(:|Freecells:|Foundations:)/.test(text));
  // Below Freecell Solver's first line, a number such as 110 is a move.
  const top = all.find(({ text }) => FIRST_LINE.test(text))?.number ?? Infinity;
  const { length, ...heading } = headingOf(lines.filter(({ number }) => number < top));
  const body = lines.slice(length);
  const tokens = splitMoves(body.map(({ text }) => text).join(' '));
  if (!tokens.ok) return tokens;
  // Sentences with a number in them would otherwise pass for the title of a list with no moves.
  const isAllHeading =
    body.length === 0 && lines.flatMap(({ text }) => text.split(' ', 9)).length > MOST_WORDS_IN_A_BARE_TITLE;
  const foreign = isAllHeading
    ? lines.at(-1)
    : isForeign(tokens.value) &&
      body.find(({ text }) => text.split(' ').some((word) => !NOTATION.test(word)));
  if (foreign) return fail({ code: 'unknown-form', ...named(foreign) });
  const [start] = positionsIn(all);
  const isSolvers = all.some(({ text }) => CHATTER.test(text) && !text.startsWith('='));
  return ok({ ...heading, tokens: tokens.value, isSolvers, layout: start && formatPrinted(start) });
}

/** A move in words has "to" or "out". Counting those spares a list that is far too long from being read. */
const hasTooManySentences = (text: string): boolean =>
  text.split(/\b(?:to|out)\b/i, 2 * MOST_MOVES).length === 2 * MOST_MOVES;

export function parseMoveList(text: string): Result<MoveList, ListProblem> {
  if (text.length > MOST_LIST_LENGTH) return fail({ code: 'list-too-long' });
  if (hasTooManySentences(text)) return fail({ code: 'too-many-moves' });
  const all = linesOf(text, MOST_LINES + 1);
  if (all.length > MOST_LINES) return fail({ code: 'too-many-moves' });
  // Of what a terminal shows above Freecell Solver's first line, only a title is kept.
  const first = all.findIndex(({ text }) => FIRST_LINE.test(text));
  const lines = all.filter((line, at) => at >= first || isTitle(line));
  const form = FORMS.find(({ claims }) => claims(lines));
  return form ? readForm(form, lines) : readNotation(lines);
}
