import { CELL_NAMES, PILE_NAMES } from '../../core/position';

/* The positions that Freecell Solver prints between its moves, or instead of them. */

/** Card names: each pile from its bottom, and each cell, which may be empty. */
interface Printed {
  readonly piles: string[][];
  readonly cells: string[];
}

const PILES = 8;

/** In both forms, each cell and each column of the picture is four characters wide. */
const columnsOf = (line: string, count: number): string[] =>
  Array.from({ length: count }, (_, at) => line.slice(4 * at, 4 * at + 4).trim());

export function positionsIn(lines: readonly string[]): Printed[] {
  const positions: Printed[] = [];
  let picture: Printed | undefined;
  lines.forEach((line, at) => {
    if (/^\s*Freecells:/.test(line))
      positions.push({ piles: [], cells: columnsOf(line.trim().slice(10), CELL_NAMES.length) });
    else if (/^\s*:/.test(line)) positions.at(-1)?.piles.push(line.match(/\w+/g) ?? []);
    else if (line.startsWith('--- ---'))
      positions.push({
        piles: Array.from({ length: PILES }, () => []),
        cells: columnsOf(lines[at - 1] ?? '', 4),
      });
    else if (line.startsWith(' --  --')) picture = positions.at(-1);
    else if (/^(=|Move|This)/.test(line)) picture = undefined;
    else if (picture)
      columnsOf(line, PILES).forEach((card, pile) => card && picture?.piles[pile]?.push(card));
  });
  return positions;
}

export const pilesOfPosition = ({ piles }: Printed): string => piles.map((pile) => pile.join(' ')).join('\n');

function moveBetween(before: Printed, after: Printed): string {
  const gains = [
    ...after.piles.map(
      (pile, at) => [PILE_NAMES.charAt(at), pile.length - (before.piles[at]?.length ?? 0)] as const,
    ),
    ...after.cells.map(
      (card, at) => [CELL_NAMES.charAt(at), Number(card !== '') - Number(before.cells[at] !== '')] as const,
    ),
  ];
  const [source = '?', lost = 0] = gains.find(([, gain]) => gain < 0) ?? [];
  const [target = 'h'] = gains.find(([, gain]) => gain > 0) ?? [];
  return source + target + (/^\d\d$/.test(source + target) ? `v${(-lost).toString(16)}` : '');
}

export const movesBetween = (positions: readonly Printed[]): string[] =>
  positions.flatMap((after, at) => {
    const before = positions[at - 1];
    return before ? moveBetween(before, after) : [];
  });
