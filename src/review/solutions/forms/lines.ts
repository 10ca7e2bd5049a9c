/* A pasted text as numbered lines, which is how every form is read. */

export interface Line {
  /** From 1, as an editor counts. */
  readonly number: number;
  /** As it was written, for the forms that set cards in columns. */
  readonly raw: string;
  /** Its words with one space between them, whatever a spreadsheet put there. */
  readonly text: string;
}

/** A card, as a part of a pattern that ignores case. */
export const CARD = '(?:10|[2-9atjqk])[cdhs]';

const CARDS = new RegExp(`${CARD} ?`, 'giy');

/** Cards and nothing else. */
export const isCardRow = ({ text }: Pick<Line, 'text'>): boolean => text.replace(CARDS, '') === '';

/** What a terminal shows before a command. */
const PROMPT = /^(\$( |$)|\S+@\S+[$#%]|(PS )?[A-Z]:\\[^>]*>)/;

/** The lines that say something, up to a limit. */
export function linesOf(written: string, most: number): Line[] {
  const lines: Line[] = [];
  for (const [at, raw] of written.split(/\r\n?|\n/).entries()) {
    const text = raw && raw.replace(/[\s,;"]+/g, ' ').trim();
    if (text && !PROMPT.test(text.slice(0, 200)) && lines.push({ number: at + 1, raw, text }) >= most) break;
  }
  return lines;
}
