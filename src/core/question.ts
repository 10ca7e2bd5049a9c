import type { DealId } from './deal';
import type { Position } from './position';
import type { Note } from './analysis';

/* What goes to the solver and what comes back. Neither side has to import the other. */

/** A search's memory in the app. Well under 150 MB, since outgrown arrays linger until they are collected. */
export const WORKER_BYTES = 60_000_000;

/** The work that goes into an unproved par. Not a time, so that a deal has the same par on every device. */
export const PAR_SLICES = 400;

export interface Question {
  readonly position: Position;
  /** How long to look for a win. */
  readonly findMs: number;
  /** Until when, from the start, to go on for a shorter one. 0 takes the first. */
  readonly shortenMs: number;
  /** The same limit in slices of work, which are the same on every machine. */
  readonly shortenSlices?: number;
  /** Whether to grade the position as a deal. */
  readonly grade?: boolean;
}

export interface Answer {
  /** `unwinnable` is proved. A search that gave up is `unknown`. */
  readonly verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** A line in notation that has been replayed to a win. */
  readonly moves: readonly string[];
  /** Whether it is proved that no line is shorter. */
  readonly optimal: boolean;
  readonly grade?: number;
}

export const UNKNOWN: Answer = { verdict: 'unknown', moves: [], optimal: false };

/** What the solver has found out about a deal. It is stored, so that a par stays the same. */
export interface DealFacts extends Pick<Answer, 'verdict' | 'optimal'> {
  readonly game: string;
  readonly deal: DealId;
  /** The solver's shortest win, a move each. Its length is the par. */
  readonly line: readonly string[];
  readonly grade: number | null;
  /** Whether the solver has finished with the deal. */
  readonly settled: boolean;
}

/** Asks about every position of a game. The answers are notes, one at a time. */
export interface ReviewQuestion {
  readonly deal: DealId;
  /** Legal moves, as `formatMove` writes them. */
  readonly moves: readonly string[];
  /** What need not be worked out again. */
  readonly known: readonly Note[];
}

/** A message to the worker replaces whatever it is doing. Null only stops it. */
export type Order<Asked = unknown> = {
  readonly id: number;
  readonly game: string;
  readonly question: Asked;
} | null;

/** A report with no answer only says that the worker is alive. */
export interface Report<Reply = unknown> {
  readonly id: number;
  readonly answer: Reply | undefined;
  readonly done: boolean;
}
