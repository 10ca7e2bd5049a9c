import { CARD, isCardRow, type Line } from './lines';

/* The positions that Freecell Solver prints, as a picture or with a line to a pile. */

/** Cards by their names: each pile from its bottom, and each cell, which may be empty. */
export interface Printed {
  readonly line: Line;
  readonly foundations?: string;
  readonly piles: string[][];
  readonly cells: string[];
}

const FOUNDATIONS = /\bH-\w\w? C-\w\w? D-\w\w? S-\w\w?$/i;
const CELLS = /^Freecells:/i;
const PILES_RULE = /^--( --)+$/;
const CARDS = new RegExp(CARD, 'gi');
const CELLS_IN_A_ROW = 4;

/** Whatever stands beside the cards of a line. */
const LABELS = new RegExp(`^(Foundations:|Freecells:|:|---( ---)*$)|${FOUNDATIONS.source}| -(?= |$)`, 'gi');

export const isPositionLine = (line: Line): boolean =>
  PILES_RULE.test(line.text) || isCardRow({ text: line.text.replace(LABELS, '').trim() });

/** Each column is four characters wide. Cards whose spaces were squeezed out still keep their order. */
function columnsOf(raw: string): string[] {
  const columns: string[] = [];
  for (const { 0: card, index } of raw.slice(0, 400).matchAll(CARDS)) {
    while (4 * (columns.length + 1) < index + card.length) columns.push('');
    columns.push(card.toUpperCase().replace('10', 'T'));
  }
  return columns;
}

/** A board that is written for the solver has `-` for an empty cell, where the solver leaves a gap. */
const cellsOf = ({ raw, text }: Line): string[] =>
  text.includes('-')
    ? text
        .split(' ', 20)
        .slice(1)
        .map((word) => columnsOf(word).join(''))
    : columnsOf(raw.slice(raw.indexOf(':') + 1));

export function positionsIn(lines: readonly Line[]): Printed[] {
  const positions: Printed[] = [];
  let isPicture = false;
  for (const line of lines) {
    const { raw, text } = line;
    const [foundations] = FOUNDATIONS.exec(text) ?? [];
    if (foundations) positions.push({ line, foundations, piles: [], cells: columnsOf(raw) });
    else if (CELLS.test(text) && positions.at(-1)?.piles.length !== 0)
      positions.push({ line, piles: [], cells: [] });
    const { piles = [], cells = [] } = positions.at(-1) ?? {};
    if (piles.length === 0) isPicture = PILES_RULE.test(text);
    if (CELLS.test(text)) cells.push(...cellsOf(line));
    else if (text.startsWith(':')) piles.push(columnsOf(text).filter(Boolean));
    else if (PILES_RULE.test(text)) piles.push(...text.split(' ', 20).map(() => []));
    else if (isCardRow(line))
      columnsOf(raw).forEach((card, column) => {
        if (piles.length === 0) cells[CELLS_IN_A_ROW + column] = card;
        else if (isPicture && card) piles[column]?.push(card);
      });
  }
  return positions;
}

/** As Freecell Solver takes a board, which the reader of layouts takes too. */
export const formatPrinted = ({ foundations, cells, piles }: Omit<Printed, 'line'>): string =>
  [
    ...(foundations ? [`Foundations: ${foundations.replaceAll('10', 'T')}`] : []),
    ['Freecells:', ...Array.from(cells, (card) => card || '-')].join(' '),
    ...piles.map((pile) => [':', ...pile].join(' ')),
  ].join('\n');
