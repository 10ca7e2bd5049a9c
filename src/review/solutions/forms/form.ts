import type { Face } from '../../../core/card';
import type { Problem, Result } from '../../../core/result';
import type { Line } from './lines';
import type { Printed } from './positions';

/** A move that says which card goes, and onto which card or kind of place. */
export interface CardMove {
  readonly card: Face;
  readonly to: Face | 'cell' | 'pile' | 'foundation';
  /** Which empty cell or pile, from 0. If that one is taken, the first that is empty will do. */
  readonly slot?: number;
}

/** What a form gives. */
export interface Moves {
  /** In notation, or as they were written if there are `steps`. */
  readonly tokens: readonly string[];
  /** Of a form that goes by cards: a move for each token, and any positions that it shows between them. */
  readonly steps?: readonly (CardMove | Printed)[];
  /** Whether it is known to be Freecell Solver's, which leaves no move out. */
  readonly isSolvers?: boolean;
  /** The position that the program printed before its moves. */
  readonly layout?: string | undefined;
}

export interface Unreadable extends Problem {
  readonly code: 'unreadable';
  readonly line: Line;
}

/** The output of one program. */
export interface Form {
  readonly program: string;
  /** Whether the lines hold something that only this program writes. */
  readonly claims: (lines: readonly Line[]) => boolean;
  /** Whether the program writes such a line. A title may stand above the first, and any other line is refused. */
  readonly writes: (line: Line) => boolean;
  /** A line that is meant as one of its moves, and so is no title even if it has a slip. */
  readonly moveLike: RegExp;
  /** After this line there may be anything. */
  readonly last?: RegExp;
  readonly read: (lines: readonly Line[]) => Result<Moves, Unreadable>;
}
