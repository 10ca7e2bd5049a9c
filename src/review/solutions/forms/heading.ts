import type { Line } from './lines';

/* The lines above a list, which may name its deal. */

export interface Heading {
  /** The deal's number, as a title gives it. */
  readonly title?: string | undefined;
  /** The count of cells that a title says it uses. */
  readonly cells?: number | undefined;
}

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

/** Commas are kept, since they may part a number's thousands. */
const plain = ({ raw }: Line): string =>
  raw
    .slice(0, MOST_TITLE_LENGTH)
    .normalize('NFKC')
    .replace(/[";]/g, ' ')
    .replace(/[\s,]+$/, '')
    .trim();

export const isTitle = (line: Line): boolean => titleIn(plain(line)) !== undefined;

export const mayBeHeading = (line: Line): boolean => isTitle(line) || !hasMoves(plain(line));

/** What the first few lines say of the deal, and how many they are. Without a title there are none. */
export function headingOf(lines: readonly Line[]): Heading & { readonly length: number } {
  const top = lines.slice(0, MOST_HEADING_LINES);
  const firstMoves = top.findIndex((line) => !mayBeHeading(line));
  const heading = (firstMoves < 0 ? top : top.slice(0, firstMoves)).map(plain);
  const title = heading.map(titleIn).find(Boolean);
  if (title === undefined) return { length: 0 };
  const [, count] = CELLS.exec(heading.join(' ').toLowerCase()) ?? [];
  const cells = count === undefined ? undefined : Math.max(COUNTS.indexOf(count), Number(count) || 0);
  return { title, cells, length: heading.length };
}
