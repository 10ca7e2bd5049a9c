import { CELL_NAMES, PILE_NAMES } from '../../../core/position';
import { fail, ok, type Result } from '../../../core/result';
import type { Form, Unreadable } from './form';
import { formatPrinted, isPositionLine, positionsIn, type Printed } from './positions';

/* Freecell Solver's sentences and positions. Its short moves, with nothing between them, are a list in notation. */

export const FIRST_LINE = /^-=-[-=]*$/;

/** Only figures follow it, and whatever else a terminal shows. */
export const LAST_LINE = /^This game is solveable/i;

/** The lines that it prints around its moves. */
export const CHATTER =
  /^(-=-[-=]*|={4,}|This game is solveable|I could not solve this game|Iterations count exceeded|Total number of states checked is \d+|This scan generated \d+ states)\.?$/i;

const SENTENCE =
  /^Move (?:(a|\d\d?) cards? from|the sequence on top of) (stack|freecell) (\d) to (?:(stack|freecell) (\d)|the foundations)$/i;
const SHORT = /^Move: ?(\w+)$/i;

const isSentence = (text: string): boolean => SENTENCE.test(text) || SHORT.test(text);

/** It counts its places from 0. */
const placeOf = (kind?: string, index?: string): string =>
  kind === undefined ? 'h' : ((/stack/i.test(kind) ? PILE_NAMES : CELL_NAMES)[Number(index)] ?? '?');

const withCount = (move: string, count: number): string =>
  /^\d\d$/.test(move) ? `${move}v${count.toString(16)}` : move;

function tokenOf(sentence: string): string {
  const [, count, ...places] = SENTENCE.exec(sentence) ?? [];
  return (
    SHORT.exec(sentence)?.[1] ??
    withCount(placeOf(places[0], places[1]) + placeOf(places[2], places[3]), Number(count) || 1)
  );
}

/** Nothing, unless one place has lost cards, and they have gone home or to one other. */
function moveBetween(before: Printed, after: Printed): string | undefined {
  const sizes = ({ piles, cells }: Printed): number[] => [
    ...Array.from(PILE_NAMES, (_, at) => piles[at]?.length ?? 0),
    ...Array.from(CELL_NAMES, (_, at) => Number(Boolean(cells[at]))),
  ];
  const old = sizes(before);
  const [source, target, other] = sizes(after)
    .map((size, at) => ({ name: (PILE_NAMES + CELL_NAMES).charAt(at), gain: size - (old[at] ?? 0) }))
    .filter(({ gain }) => gain !== 0)
    .sort((a, b) => a.gain - b.gain);
  if (!source || source.gain > 0 || other || (target && target.gain !== -source.gain)) return undefined;
  return withCount(source.name + (target?.name ?? 'h'), -source.gain);
}

function movesBetween(positions: readonly Printed[]): Result<string[], Unreadable> {
  const tokens: string[] = [];
  for (const [at, after] of positions.entries()) {
    const before = positions[at - 1];
    const token = before && moveBetween(before, after);
    if (token) tokens.push(token);
    else if (before) return fail({ code: 'unreadable', line: after.line });
  }
  return ok(tokens);
}

export const FREECELL_SOLVER: Form = {
  program: 'Freecell Solver',
  claims: (lines) => lines.some(({ text }) => isSentence(text)) || positionsIn(lines).length > 1,
  writes: (line) => isSentence(line.text) || CHATTER.test(line.text) || isPositionLine(line),
  moveLike: /^Move\b|\bcards? from\b/i,
  last: LAST_LINE,
  read(lines) {
    const positions = positionsIn(lines);
    const sentences = lines.map(({ text }) => text).filter(isSentence);
    const tokens = sentences.length > 0 ? ok(sentences.map(tokenOf)) : movesBetween(positions);
    const layout = positions[0] && formatPrinted(positions[0]);
    return tokens.ok ? ok({ tokens: tokens.value, isSolvers: true, layout }) : tokens;
  },
};
