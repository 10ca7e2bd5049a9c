import { formatCard } from '../../core/card';
import { isLayout, type DealId } from '../../core/deal';
import { applyMove } from '../../core/moves';
import { cardsIn, cardsOf, formatPlace, placeAt, placesOf, type Position } from '../../core/position';
import type { Line, Rules } from '../../core/rules';
import { meaningsOf } from './catalogue';
import { formatPrinted } from './forms/positions';
import { nextHome } from './homing';

const MOVES_A_ROW = 10;

/** The moves that a player would make in Microsoft's FreeCell, where some cards go home by themselves. */
function standardMoves(rules: Rules, { moves, positions }: Line): string[] {
  let table: Position = positions[0] ?? [];
  return moves.flatMap((move, turn) => {
    const before = positions[turn] ?? [];
    if (move.kind !== 'carry') return [];
    const home = new Set(cardsIn(table, 'foundation').map(({ id }) => id));
    const count = cardsOf(before, move).filter(({ id }) => !home.has(id)).length;
    if (count === 0) return [];
    const bare = placeAt(before, move.from).name + placeAt(before, move.to).name;
    const [meant] = meaningsOf(rules, table, bare);
    const isPlain = meant?.kind === 'carry' && meant.count === count;
    table = applyMove(rules, table, isPlain ? meant : { ...move, count });
    for (let next = nextHome(table, 'microsoft'); next; next = nextHome(table, 'microsoft'))
      table = applyMove(rules, table, next);
    return isPlain ? bare : `${bare}v${count.toString(16)}`;
  });
}

function boardOf(start: Position): string {
  const home = cardsIn(start, 'foundation');
  const height = (suit: string): string => {
    const top = home.findLast((card) => card.suit === suit);
    return `${suit}-${top ? formatCard(top).charAt(0) : 0}`;
  };
  return formatPrinted({
    foundations: Array.from('HCDS', height).join(' '),
    cells: placesOf(start, 'cell').map(formatPlace),
    piles: placesOf(start, 'pile').map(({ cards }) => cards.map(formatCard)),
  });
}

/** A FreeCell game as the catalogues write one. A layout has no number, so it is written out as Freecell Solver would. */
export function standardForm(rules: Rules, deal: DealId, line: Line): string {
  const tokens = standardMoves(rules, line);
  const rows = Array.from({ length: Math.ceil(tokens.length / MOVES_A_ROW) }, (_, row) =>
    tokens.slice(row * MOVES_A_ROW, (row + 1) * MOVES_A_ROW).join(' '),
  );
  return [isLayout(deal) ? boardOf(line.positions[0] ?? []) : `#${deal}`, ...rows, ''].join('\n');
}
