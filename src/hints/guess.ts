import { applyMove, legalMoves } from '../core/moves';
import type { Place, Position } from '../core/position';
import type { Move, Rules } from '../core/rules';
import { isPointless } from '../core/targets';
import { positionKey } from './winning-lines';

const MESS_OF_CARD = { cell: 3, waste: 3, reserve: 6, stock: 0, foundation: -1, discard: -1 };

/** How untidy a place is: its hidden cards, and each card that will have to move by itself. */
function mess(rules: Rules, position: Position, place: Place): number {
  if (place.kind !== 'pile') return MESS_OF_CARD[place.kind] * place.cards.length;
  return place.cards.reduce((sum, card, depth) => {
    const under = place.cards[depth - 1];
    if (!under) return sum + 2;
    if (depth <= place.faceDown) return sum + 4;
    if (rules.follows(under, card)) return sum;
    return sum + (rules.mayLand([card], { ...place, cards: [under] }, position) === true ? 1 : 3);
  }, 0);
}

/**
 * The moves in order of what the player can see: those that tidy most, then the stock, then the least harmful. None
 * goes back to a position of the game so far.
 */
export function sensibleMoves(rules: Rules, position: Position, history: readonly Position[]): Move[] {
  const visited = new Set(history.map(positionKey));
  const messOf = (table: Position): number =>
    table.reduce((sum, place) => sum + mess(rules, table, place), 0);
  const now = messOf(position);
  return legalMoves(rules, position)
    .filter((move) => move.kind === 'stock' || !isPointless(position, move))
    .map((move) => ({ move, next: applyMove(rules, position, move) }))
    .filter(({ next }) => !visited.has(positionKey(next)))
    .map(({ move, next }) => ({ move, change: move.kind === 'stock' ? -0.5 : messOf(next) - now }))
    .sort((a, b) => a.change - b.change)
    .map(({ move }) => move);
}

/** For when the solver cannot tell. */
export const guessMove = (rules: Rules, position: Position, history: readonly Position[]): Move | undefined =>
  sensibleMoves(rules, position, history)[0];
