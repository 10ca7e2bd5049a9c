import { dealPosition } from '../../src/core/deal';
import { WORKER_BYTES } from '../../src/core/question';
import { solveNow } from '../../src/solver/solve';
import { FACTS, gameOf } from './games';

export const FEWEST_MOVES = FACTS['spidercells fewest moves, deals 1-200'];
export const FEWEST_CELLS = FACTS['spidercells fewest cells, deals 1-100'];
export const DEAD_DEALS = FACTS['spidercells unwinnable, deals 1-32000'];

export const SHORTEST = { shortenMs: Infinity };

export const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Limits whose clock counts slices of work, so that a test does the same on every machine. */
export function byWork(mostBytes = WORKER_BYTES) {
  let slices = 0;
  return { mostBytes, now: () => slices++ };
}

export const solvePosition = (gameId, position, options = {}) =>
  solveNow(gameOf(gameId), { position, findMs: 5000, shortenMs: 0, ...options }, byWork());

export const solveDeal = (gameId, deal, options) =>
  solvePosition(gameId, dealPosition(gameOf(gameId).rules, deal), options);
