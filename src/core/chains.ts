import { applyMove, legalMoves } from './moves';
import { placeAt, type Position } from './position';
import type { Carry, Rules } from './rules';

/** In a game that clears its table, the moves that take a card off the table itself. */
export const clearingMoves = (rules: Rules, position: Position): Carry[] =>
  legalMoves(rules, position)
    .filter((move) => move.kind === 'carry')
    .filter(({ from, to }) => [from, to].some((place) => placeAt(position, place).kind === 'pile'));

/** The most of those that can be made in a row. It looks no further once it has found `enough`. */
export function longestChain(rules: Rules, position: Position, enough = Infinity): Carry[] {
  let longest: Carry[] = [];
  for (const move of enough > 0 ? clearingMoves(rules, position) : []) {
    const chain = [move, ...longestChain(rules, applyMove(rules, position, move), enough - 1)];
    if (chain.length > longest.length) longest = chain;
    if (longest.length === enough) break;
  }
  return longest;
}

/** Hardly a player sees further along a chain, and a longer search would hold up the table. */
const IN_A_GLANCE = 6;

/** How long a chain a move is seen to begin. */
export const chainLengthFrom = (rules: Rules, position: Position, move: Carry): number =>
  1 + longestChain(rules, applyMove(rules, position, move), IN_A_GLANCE - 1).length;
