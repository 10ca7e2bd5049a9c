import * as v from 'valibot';
import { reaching, type Aim } from '../core/aim';
import { dealPosition } from '../core/deal';
import type { Position } from '../core/position';
import { replay, type Replay } from '../core/replay';
import type { Rules } from '../core/rules';
import { dealId, moment, wholeNumber } from './record';

/* Puzzles and the tries at them. Players keep these for good: see docs/storage.md before changing a field. */

const AIMS = ['win', 'empty-pile', 'finish-run', 'turn-card', 'longest-chain'] as const satisfies Aim[];

/** These ask for one move. The last two come only from a player's own games. */
const CHOICES = ['only-move', 'keep-winnable', 'best-move'] as const;

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(200));

/** In notation, with a space between moves. */
const moves = v.pipe(v.string(), v.maxLength(30_000));

const puzzleSchema = v.object({
  id,
  game: v.string(),
  deal: dealId,
  /** The moves that lead from the deal to the puzzle. */
  from: moves,
  goal: v.picklist([...AIMS, ...CHOICES]),
  /** A solution. Where the goal is one move, it goes on to show what that move is for. */
  line: v.pipe(moves, v.nonEmpty()),
  /** An estimate. A player's own mistakes have none. */
  rating: v.optional(v.pipe(wholeNumber, v.maxValue(4000))),
});

export type Puzzle = v.InferOutput<typeof puzzleSchema>;
export type RatedPuzzle = Puzzle & { readonly rating: number };
export type Goal = Puzzle['goal'];

/** A puzzle that a review has made of a position in which the player went wrong. */
export const mistakeSchema = v.object({ ...puzzleSchema.entries, at: moment });

export type Mistake = v.InferOutput<typeof mistakeSchema>;

/** One try at a puzzle, which ends with the goal or with the first move that puts it out of reach. */
export const trySchema = v.object({
  id,
  /** All of it, so that a try can be replayed and rated by itself. */
  puzzle: puzzleSchema,
  moves,
  outcome: v.picklist(['open', 'solved', 'failed']),
  helped: v.boolean(),
  startedAt: moment,
});

export type Try = v.InferOutput<typeof trySchema>;

export const tokensIn = (moves: string): string[] => moves.split(' ').filter(Boolean);

export const aimOf = ({ goal }: Pick<Puzzle, 'goal'>): Aim | undefined => AIMS.find((aim) => aim === goal);

/** The moves that a puzzle allows. */
export const lengthOf = (puzzle: Puzzle): number => (aimOf(puzzle) ? tokensIn(puzzle.line).length : 1);

/** The game from its deal, through the puzzle's start and any moves after that. */
export const replayPuzzle = (rules: Rules, { deal, from }: Puzzle, after = ''): Replay =>
  replay(rules, dealPosition(rules, deal), tokensIn(`${from} ${after}`));

export const startOf = (rules: Rules, puzzle: Puzzle): Position => replayPuzzle(rules, puzzle).end;

/** Whether legal moves could be a solution. That one move keeps a game winnable takes a search to tell. */
export function maySolve(rules: Rules, puzzle: Puzzle, moves: string): boolean {
  const [aim, { length }] = [aimOf(puzzle), tokensIn(moves)];
  const isReached =
    !aim || reaching(rules, aim, startOf(rules, puzzle))(replayPuzzle(rules, puzzle, moves).end);
  return isReached && length > 0 && length <= lengthOf(puzzle);
}
