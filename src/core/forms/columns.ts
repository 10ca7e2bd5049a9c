import { isGap, isStray, type Row, type Word } from '../layout-text';
import type { Place } from '../position';
import { fail, ok, type Result } from '../result';
import type { Line } from './lines';
import { atLine, type LayoutProblem } from './problem';

/* Cards that stand in columns, as on a screen or in a spreadsheet. */

/** The characters from one card to the next, as Freecell Solver prints them. */
const USUAL_PITCH = 4;

/** How many columns the space before a word takes up. */
function widthOf({ lead = '' }: Word, pitch: number, isFirst: boolean): number {
  const cells = lead.replace(/[^,;\t|]/g, '').length;
  return cells > 0 ? cells - Number(!isFirst) : Math.floor(lead.length / pitch);
}

/** The column of each word, from 0. */
export function columnsOf(words: readonly Word[], pitch = USUAL_PITCH, margin = 0): number[] {
  let column = -1 - margin;
  return words.map((word, at) => (column += 1 + widthOf(word, pitch, at === 0)));
}

const stepsIn = (words: readonly Word[]): number[] =>
  words.slice(1).map(({ lead = '' }, at) => lead.length + (words[at]?.text.length ?? 0));

/** A row with a card in every pile shows it. With an empty pile, any step may pass over a column. */
function pitchOf(lines: readonly Line[], piles: number): number {
  const first = stepsIn(lines[0]?.words ?? []).sort((one, other) => one - other);
  if (first.length >= piles - 1) return first[(first.length - 1) >> 1] ?? USUAL_PITCH;
  const steps = lines.flatMap(({ words }) => stepsIn(words));
  return [6, 5, 4, 3].find((pitch) => steps.every((step) => step % pitch === 0)) ?? Math.min(...steps);
}

/** Whether there is room for a card between two of a line's cards, as there never is in a pile. */
export const hasHole = ({ words }: Line): boolean =>
  words.some((word, at) => {
    const before = words[at - 1];
    const isApart = widthOf(word, USUAL_PITCH, false) > 0;
    return before && !isGap(word) && (isGap(before) ? !words.slice(0, at).every(isGap) : isApart);
  });

export interface Columns {
  readonly rows: readonly Row[];
  /** Whether some line passes over a column. */
  readonly hasGaps: boolean;
}

/** Each line is a row across the piles. With `isDeal`, a short one with no gaps is for the piles that are dealt so far. */
export function readAcross(
  piles: readonly Place[],
  lines: readonly Line[],
  isDeal: boolean,
): Result<Columns, LayoutProblem> {
  const pitch = pitchOf(lines, piles.length);
  // Columns to the left are empty piles, as far as the others leave room for them.
  const used = lines.flatMap(({ words }) => columnsOf(words, pitch));
  const margin = Math.max(0, Math.min(...used, Math.max(...used) + 1 - piles.length));
  const rows = piles.map(({ name }) => ({ name, line: 0, words: [] as Word[] }));
  let hasGaps = false;
  for (const [depth, { line, words }] of lines.entries()) {
    const seen = words.length === piles.length ? [...words.keys()] : columnsOf(words, pitch, margin);
    const isSpread = seen.some((column, at) => column !== at) || words.some(isGap);
    const columns =
      isDeal && !isSpread ? piles.flatMap(({ cards }, pile) => (cards[depth] ? pile : [])) : seen;
    hasGaps ||= isSpread;
    const stray = words.findIndex(isStray);
    const place = piles[Math.min(columns[stray] ?? -1, piles.length - 1)];
    if (place) return fail(atLine(line, { code: 'unknown-card', text: words[stray]?.text ?? '', place }));
    for (const [at, word] of words.entries()) {
      const pile = rows[columns[at] ?? -1]?.words;
      if (isGap(word)) continue;
      // A card under a gap shows that the line which ended its pile was short.
      if (pile?.length !== depth)
        return fail(atLine(lines[pile?.length ?? depth]?.line ?? line, { code: 'bad-row' }));
      pile.push(word);
    }
  }
  return ok({ rows, hasGaps });
}
