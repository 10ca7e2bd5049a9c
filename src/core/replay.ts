import { applyMove } from './moves';
import { parseMove, type MoveProblem } from './notation';
import type { Position } from './position';
import { fail, ok, type Result } from './result';
import type { Line, Move, Rules } from './rules';

export const MOST_MOVES = 20_000;

/** The move that stopped a replay, counted from 1. */
export interface Fault {
  readonly code: 'illegal-move';
  readonly at: number;
  readonly token: string;
  readonly cause: MoveProblem;
}

export interface TooManyMoves {
  readonly code: 'too-many-moves';
}

export interface Replay extends Line {
  /** The position after the last legal move. */
  readonly end: Position;
  readonly fault?: Fault;
}

/** Splits a move list at white space and commas. A byte-order mark counts as white space. */
export function splitMoves(text: string): Result<string[], TooManyMoves> {
  const tokens: string[] = [];
  for (const [token] of text.matchAll(/[^\s,]+/g)) {
    if (tokens.push(token) > MOST_MOVES) return fail({ code: 'too-many-moves' });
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
      return {
        moves,
        positions,
        end,
        fault: { code: 'illegal-move', at: moves.length + 1, token, cause: move.reason },
      };
    end = applyMove(rules, end, move.value);
    moves.push(move.value);
    positions.push(end);
  }
  return { moves, positions, end };
}
