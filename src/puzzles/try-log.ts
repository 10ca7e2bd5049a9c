import type { Puzzle, Try } from '../play/puzzle';

export interface TryParts {
  readonly id: () => string;
  readonly now: () => number;
  readonly save: (attempt: Try) => void;
}

/** One sitting's tries at a puzzle. A try begins with a move or with help, and is saved at each change. */
export class TryLog {
  readonly #puzzle: Puzzle;
  readonly #parts: TryParts;
  #open: Try | undefined;
  /** What has been shown stays known, so it marks the sitting's later tries too. */
  #wasHelped: boolean;

  /** It goes on with a try at this puzzle that was left open. */
  constructor(puzzle: Puzzle, earlier: readonly Try[], parts: TryParts) {
    this.#puzzle = puzzle;
    this.#parts = parts;
    this.#open = earlier.find((attempt) => attempt.puzzle.id === puzzle.id && attempt.outcome === 'open');
    this.#wasHelped = this.#open?.helped ?? false;
  }

  get unfinished(): Try | undefined {
    return this.#open;
  }

  get wasHelped(): boolean {
    return this.#wasHelped;
  }

  noteHelp(moves: string): void {
    this.#wasHelped = true;
    this.noteMoves(moves, true);
  }

  /** Returns the way to end this try with those moves, for a verdict that may come after others have been made. */
  noteMoves(moves: string, mayBegin: boolean): ((outcome: 'solved' | 'failed') => void) | undefined {
    if (!this.#open && !mayBegin) return undefined;
    const { id, now, save } = this.#parts;
    const begun = this.#open ?? { id: id(), puzzle: this.#puzzle, outcome: 'open', startedAt: now() };
    const attempt = (this.#open = { ...begun, moves, helped: this.#wasHelped });
    save(attempt);
    return (outcome) => {
      if (this.#open?.id !== attempt.id) return;
      this.#open = undefined;
      save({ ...attempt, outcome });
    };
  }
}
