import { parseCard, type Face } from './card';
import { CELL_NAMES, type PlaceKind } from './position';
import { fail, ok, type Result } from './result';

/* A layout as people type, paste and save it, brought to one row of cards for each place. */

/** The cards of one place as they were written: a pile from its bottom, and the stock from its top. */
export interface Row {
  readonly label: string | undefined;
  readonly tokens: readonly string[];
}

/** How cards that are written one after another are to be laid out. */
export type Order = 'rows' | 'piles';

export interface TextProblem {
  readonly code: 'not-a-start' | 'rows-or-piles';
}

const PILES = 8;
const PILE_SIZES = [7, 7, 7, 7, 6, 6, 6, 6];

const SUIT_LETTERS: Readonly<Record<string, string>> = {
  '♣': 'C',
  '♧': 'C',
  '♦': 'D',
  '♢': 'D',
  '♥': 'H',
  '♡': 'H',
  '♠': 'S',
  '♤': 'S',
};
const CARD = /(?:10|[2-9atjqk])[cdhs♣♧♦♢♥♡♠♤]/gi;

export const faceOf = (token: string): Face | undefined =>
  parseCard(
    token
      .toUpperCase()
      .replace(/^10/, 'T')
      .replace(/[♠-♧]/, (sign) => SUIT_LETTERS[sign] ?? ''),
  );

/** Cards may also be written with nothing between them. */
export const tokensIn = (text: string): string[] =>
  (text.match(/[^\s,;<>"'|[\]]+/g) ?? []).flatMap((token) =>
    token.replace(CARD, '') === '' ? (token.match(CARD) ?? []) : token,
  );

interface Line extends Row {
  /** How many empty cells of a spreadsheet come before its first card. */
  readonly indent: number;
}

const LABEL = /^[\s",;]*(?:(?:pile|column|col|stack|row)\s*)?(stock|waste|reserve|\w{0,2})\s*:(.*)$/i;
const NUMBERED = /^[\s",;]*(?:(?:pile|column|col|stack|row)\s*)?(\d)[.)]?"?[\s,;]+(.*)$/i;

function lineOf(text: string): Line {
  const [, label = '', rest = text] = LABEL.exec(text) ?? [];
  const indent = /^[\s",;]*/.exec(rest)?.[0].replace(/[^,;\t]/g, '').length ?? 0;
  const name = label
    .toLowerCase()
    .replace('10', '0')
    .replace(/^(?=stock|waste|reserve)(.).*/, '$1');
  return { label: name || undefined, tokens: tokensIn(rest), indent };
}

/** A title may have a word that reads as a card, such as "as". */
const holdsCards = ({ tokens }: Row): boolean => 2 * tokens.filter(faceOf).length > tokens.length;

/** Numbers with no colon count as labels only if every line has its own. */
function withoutNumbers(texts: readonly string[]): readonly string[] {
  const filled = texts.filter((text) => holdsCards(lineOf(text)));
  const numbered = filled.map((text) => NUMBERED.exec(text));
  return numbered.every((match, at) => Number(match?.[1]) === at + 1) && filled.length > 0
    ? numbered.map((match) => match?.[2] ?? '')
    : texts;
}

const unlabelled = (piles: readonly (readonly string[])[]): Row[] =>
  piles.map((tokens) => ({ label: undefined, tokens }));

function pilesOfRows(lines: readonly Line[]): Row[] {
  const margin = Math.min(...lines.map(({ indent }) => indent));
  const width = Math.max(PILES, ...lines.map(({ tokens }) => tokens.length));
  const piles = Array.from({ length: PILES }, (_, pile) =>
    lines.flatMap(({ tokens, indent }) => {
      const at = pile - (tokens.length < PILES ? indent - margin : 0);
      // A card too many goes to the last pile, where it is found out.
      return at < 0 ? [] : tokens.slice(at, pile === PILES - 1 ? width : at + 1);
    }),
  );
  return unlabelled(piles);
}

function pilesOfRun(tokens: string[], order: Order): Row[] {
  if (order === 'rows')
    return unlabelled(PILE_SIZES.map((_, pile) => tokens.filter((_, at) => at % PILES === pile)));
  return unlabelled(PILE_SIZES.map((size, pile) => tokens.splice(0, pile === PILES - 1 ? Infinity : size)));
}

/** Seven rows of eight cannot be taken for eight piles of seven. Any other shape could be either. */
function eightPiles(lines: readonly Line[], order: Order | undefined): Result<Row[], TextProblem> {
  if (lines.filter(({ tokens }) => tokens.length === PILES).length > 3) return ok(pilesOfRows(lines));
  const tokens = lines.flatMap((line) => line.tokens);
  const isRun = Math.abs(tokens.length - 52) < 4 && Math.abs(lines.length - PILES) > 1;
  if (!isRun) return ok([...lines]);
  return order ? ok(pilesOfRun(tokens, order)) : fail({ code: 'rows-or-piles' });
}

const FOUNDATIONS = /^[\s",;]*(?:foundations?|founds?)\s*:(.*)$/i;
const CELLS = /^[\s",;]*(?:free ?cells?|cells|fc)\s*:(.*)$/i;

/** Cards that are dealt to the cells fill them from the left. */
export const cellRows = (text: string): Row[] =>
  tokensIn(text)
    .filter(faceOf)
    .map((card, at) => ({ label: CELL_NAMES[at], tokens: [card] }));

/** `dealt` has the kinds of place that the game deals cards to. */
export function rowsOfText(
  text: string,
  dealt: readonly PlaceKind[],
  hasEightPiles: boolean,
  order?: Order,
): Result<Row[], TextProblem> {
  const texts = text
    .normalize('NFKC')
    .replace(/[\u200b-\u200f\ufeff]|\ufe0e|\ufe0f/g, '')
    .replace(/(\w) ([♠-♧])/g, '$1$2')
    .split(/[\r\n]+/);
  const after = (label: RegExp): string => texts.map((line) => label.exec(line)?.[1] ?? '').join(' ');
  const [cells, home] = [cellRows(after(CELLS)), tokensIn(after(FOUNDATIONS)).filter(faceOf)];
  const isUnderWay =
    /[cdhs]-[1-9atjqk]/i.test(after(FOUNDATIONS)) ||
    (cells.length > 0 && !dealt.includes('cell')) ||
    (home.length > 0 && !dealt.includes('foundation'));
  if (isUnderWay) return fail({ code: 'not-a-start' });
  const lines = withoutNumbers(texts.filter((line) => !FOUNDATIONS.test(line) && !CELLS.test(line)))
    .map(lineOf)
    .filter((line) => holdsCards(line) || /^[\dsw]$/.test(line.label ?? ''));
  if (hasEightPiles) return eightPiles(lines, order);
  return ok([...lines, ...cells, ...(home.length > 0 ? [{ label: 'h', tokens: home }] : [])]);
}
