import { applyMove } from './moves';
import { parseMove } from './notation';
import type { Position } from './position';
import { fail, ok, quote, type Result } from './result';
import type { Line, Move, Rules } from './rules';

const MOST_MOVES = 20_000;

/** The move that stopped a replay, counted from 1. */
export interface Fault {
  readonly at: number;
  readonly token: string;
  readonly reason: string;
}

export const describeFault = ({ at, token, reason }: Fault): string =>
  `Move ${at}, ${quote(token)}, is not legal. ${reason}`;

export interface Replay extends Line {
  /** The position after the last legal move. */
  readonly end: Position;
  readonly fault?: Fault;
}

/** The lines that Freecell Solver prints around its moves. */
const SOLVER_CHATTER =
  /^[^\S\r\n]*((-=)+-|This game is solveable|I could not solve this game|Iterations count exceeded|Total number of states checked is \d+|This scan generated \d+ states)\.?[^\S\r\n]*$/gim;

/** Splits a move list at white space and commas. A byte-order mark counts as white space. */
export function splitMoves(text: string): Result<string[]> {
  const tokens: string[] = [];
  for (const [token] of text.replace(SOLVER_CHATTER, '').matchAll(/[^\s,]+/g)) {
    if (tokens.push(token) > MOST_MOVES) return fail('The list is too long: it has more than 20,000 moves.');
  }
  return ok(tokens);
}

export function replay(rules: Rules, start: Position, tokens: readonly string[]): Replay {
  const moves: Move[] = [];
  const positions = [start];
  let end = start;
  for (const token of tokens) {
    const move = parseMove(rules, end, token);
    if (!move.ok)
      return { moves, positions, end, fault: { at: moves.length + 1, token, reason: move.reason } };
    end = applyMove(rules, end, move.value);
    moves.push(move.value);
    positions.push(end);
  }
  return { moves, positions, end };
}
