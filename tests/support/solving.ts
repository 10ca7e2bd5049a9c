import { dealPosition } from '../../src/core/deal';
import { applyMove, legalMoves } from '../../src/core/moves';
import { formatPlace } from '../../src/core/position';
import { WORKER_BYTES } from '../../src/solver/question';
import { solveNow } from '../../src/solver/solve';
import { FACTS, gameOf } from './games';

export const FEWEST_MOVES = FACTS['spidercells fewest moves, deals 1-200'];
export const FEWEST_CELLS = FACTS['spidercells fewest cells, deals 1-100'];
export const DEAD_DEALS = FACTS['spidercells unwinnable, deals 1-32000'];

/** Limits whose clock counts slices of work, so that a test does the same on every machine. */
export function byWork(mostBytes = WORKER_BYTES) {
  let slices = 0;
  return { mostBytes, now: () => slices++ };
}

export const solvePosition = (gameId, position, options = {}) =>
  solveNow(gameOf(gameId), { position, findMs: 5000, shortenMs: 0, ...options }, byWork());

export const solveDeal = (gameId, deal, options) =>
  solvePosition(gameId, dealPosition(gameOf(gameId).rules, deal), options);

/**
 * Breadth-first search through the real rules, sharing nothing with the solver: the fewest moves to a
 * win, Infinity if there is none, or nothing if there are too many positions to see.
 */
export function fewestByBruteForce(rules, start, mostPositions) {
  const keyOf = (position) =>
    position
      .map((place) => place.kind + formatPlace(place))
      .sort()
      .join();
  const seen = new Set([keyOf(start)]);
  let layer = [start];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some(rules.isWon)) return moves;
    if (seen.size > mostPositions) return undefined;
    layer = layer
      .flatMap((position) => legalMoves(rules, position).map((move) => applyMove(rules, position, move)))
      .filter((next) => seen.size < seen.add(keyOf(next)).size);
  }
  return Infinity;
}
