import { dealPosition, type DealId } from '../../src/core/deal';
import type { Position } from '../../src/core/position';
import { WORKER_BYTES, type Question, type Answer } from '../../src/core/question';
import { solveNow, type Limits } from '../../src/solver/solve';
import { FACTS, gameOf } from './games';

export const FEWEST_MOVES = FACTS['spidercells fewest moves, deals 1-200'];
export const FEWEST_CELLS = FACTS['spidercells fewest cells, deals 1-100'];
export const DEAD_DEALS = FACTS['spidercells unwinnable, deals 1-32000'];

export const SHORTEST = { shortenMs: Infinity };

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** Limits whose clock counts slices of work, so that a test does the same on every machine. */
export function byWork(mostBytes = WORKER_BYTES): Limits {
  let slices = 0;
  return { mostBytes, now: () => slices++ };
}

const answers = new Map<string, unknown>();

/** A search gives the same answer to the same question, so a file's tests work each one out once. */
export function once<T>(question: unknown, search: () => T): T {
  const key = JSON.stringify(question);
  if (!answers.has(key)) answers.set(key, search());
  return structuredClone(answers.get(key) as T);
}

export function solvePosition(gameId: string, position: Position, options: Partial<Question> = {}): Answer {
  const question = { position, findMs: 5000, shortenMs: 0, ...options };
  return once([gameId, question], () => solveNow(gameOf(gameId), question, byWork()));
}

export const solveDeal = (gameId: string, deal: DealId, options?: Partial<Question>): Answer =>
  solvePosition(gameId, dealPosition(gameOf(gameId).rules, deal), options);
