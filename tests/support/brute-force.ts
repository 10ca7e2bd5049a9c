import fc from 'fast-check';
import { expect } from 'vitest';
import { applyMove, legalMoves } from '../../src/core/moves';
import { contentsOf } from '../../src/core/position';
import { gameOf } from './games';
import { SHORTEST, solvePosition } from './solving';

/* Searches through the real rules, which share nothing with the solver. Each gives nothing if there is too much to see. */

const texts = new WeakMap();
const textOf = (place) => texts.get(place) ?? texts.set(place, place.kind + contentsOf(place)).get(place);
const keyOf = (position) => position.map(textOf).sort().join();

const unseenAfter = (rules, position, seen) =>
  legalMoves(rules, position)
    .map((move) => applyMove(rules, position, move))
    .filter((next) => seen.size < seen.add(keyOf(next)).size);

/** The fewest moves to a win, or Infinity if there is none. */
export function fewestByBruteForce(rules, start, mostPositions) {
  const seen = new Set([keyOf(start)]);
  let layer = [start];
  for (let moves = 0; layer.length > 0; moves++) {
    if (layer.some(rules.isWon)) return moves;
    if (seen.size > mostPositions) return undefined;
    layer = layer.flatMap((position) => unseenAfter(rules, position, seen));
  }
  return Infinity;
}

/** Goes deep first, and tries the tidiest table first, so that a win is soon found. */
export function isWinnableByBruteForce(rules, start, mostPositions) {
  const seen = new Set([keyOf(start)]);
  const open = [start];
  while (open.length > 0) {
    const position = open.pop();
    if (rules.isWon(position)) return true;
    if (seen.size > mostPositions) return undefined;
    open.push(...unseenAfter(rules, position, seen).sort((a, b) => rules.workLeft(b) - rules.workLeft(a)));
  }
  return false;
}

/** Returns the verdicts that came up. */
export function expectBruteForceAgrees(gameId, anyPosition, options, numRuns = 20) {
  const { rules } = gameOf(gameId);
  const verdicts = new Set();
  const search = options === SHORTEST ? fewestByBruteForce : isWinnableByBruteForce;
  fc.assert(
    fc.property(anyPosition, (position) => {
      const truth = search(rules, position, 600);
      fc.pre(truth !== undefined);
      const { verdict, moves, optimal } = solvePosition(gameId, position, options);
      verdicts.add(verdict);
      expect(verdict).toBe(truth === Infinity || truth === false ? 'unwinnable' : 'winnable');
      if (verdict === 'winnable' && options === SHORTEST)
        expect([moves.length, optimal]).toEqual([truth, true]);
    }),
    { numRuns },
  );
  return [...verdicts].sort();
}
