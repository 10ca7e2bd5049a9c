import { packMove } from '../search/space';
import { HOME, IN_ORDER, rankOf, suitOf, type Shape } from './shape';

/* Moves that provably spoil no win, so that a search need try no other. */

/** What they need to know of a board. */
interface Table {
  readonly shape: Shape;
  readonly cards: Uint8Array;
  readonly starts: Uint8Array;
  readonly waste: number;
  readonly emptiesCells: boolean;
  sizeOf(place: number): number;
  topOf(place: number): number;
  leastHome(suit: number): number;
}

/** Whether a card can go home, no twin of it could want its turn, and no card that could lie on it is left. */
function isSafe(table: Table, card: number): boolean {
  const { shape } = table;
  const rank = rankOf(card);
  if (table.leastHome(suitOf(card)) !== rank - 1) return false;
  if (rank === 2 && shape.acesNeedNoTwos) return true;
  for (const child of shape.children[card]!) if (table.leastHome(suitOf(child)) < rankOf(child)) return false;
  // A card that comes back from the foundations might hold one that is lower still.
  if (shape.givesBack)
    for (let suit = 0; suit < 4; suit++) if (table.leastHome(suit) < rank - 2) return false;
  return true;
}

/**
 * Putting a cell's card on its parent can always be taken back. So it loses nothing, as long as a whole run may go to
 * the cells as one move, and no other card could use the one that part of a run uncovers.
 */
function moveFromCell(table: Table): number {
  const { piles, cellPlace, links } = table.shape;
  for (let depth = table.sizeOf(cellPlace) - 1; depth >= 0; depth--) {
    const card = table.cards[table.starts[cellPlace]! + depth]!;
    for (let pile = 0; pile < piles; pile++)
      if (links[table.topOf(pile) * 64 + card] === IN_ORDER) return packMove(cellPlace, pile, depth);
  }
  return 0;
}

/** The first in the order of the game's own autoplay, or 0 if there is none. */
export function safeMoveOn(table: Table): number {
  const { shape, cards, starts, waste } = table;
  const { piles, cellPlace, reservePlace, packPlace } = shape;
  // A stock that waits for full piles may need any card to fill one.
  if (shape.goal !== 'cards' || (shape.needsFullPiles && table.sizeOf(packPlace) > 0)) return 0;
  // Taking a card from a waste that is turned several at a time changes which of the rest come up.
  if (shape.draw === 1 && waste > 0 && isSafe(table, cards[starts[packPlace]! + waste - 1]!))
    return packMove(packPlace, HOME, waste - 1);
  if (isSafe(table, table.topOf(reservePlace)))
    return packMove(reservePlace, HOME, table.sizeOf(reservePlace) - 1);
  for (let at = starts[cellPlace]!; at < starts[cellPlace + 1]!; at++)
    if (isSafe(table, cards[at]!)) return packMove(cellPlace, HOME, at - starts[cellPlace]!);
  for (let pile = 0; pile < piles; pile++)
    if (isSafe(table, table.topOf(pile))) return packMove(pile, HOME, table.sizeOf(pile) - 1);
  return table.emptiesCells ? moveFromCell(table) : 0;
}
