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

const answers = new Map();

/** A search gives the same answer to the same question, so a file's tests work each one out once. */
export function once(question, search) {
  const key = JSON.stringify(question);
  if (!answers.has(key)) answers.set(key, search());
  return structuredClone(answers.get(key));
}

export function solvePosition(gameId, position, options = {}) {
  const question = { position, findMs: 5000, shortenMs: 0, ...options };
  return once([gameId, question], () => solveNow(gameOf(gameId), question, byWork()));
}

export const solveDeal = (gameId, deal, options) =>
  solvePosition(gameId, dealPosition(gameOf(gameId).rules, deal), options);
