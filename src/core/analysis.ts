/** What the solver says about the position after `at` moves of a game. */
export interface Note {
  readonly at: number;
  readonly verdict: 'winnable' | 'unwinnable' | 'unknown';
  /** A win from here. It is empty when the best that is known begins with the player's own move. */
  readonly line: readonly string[];
  /** Whether the best that is known from here is proved to be the shortest. */
  readonly optimal: boolean;
  /** Whether the solver has finished with the position. */
  readonly done: boolean;
}

/** The moves that a move wasted, or that it led to a position which cannot be won. */
export type Cost = number | 'lost';

/**
 * The solver's notes on one game, and all that follows from them: a position before a winnable one is
 * winnable, and a position after a lost one is lost. Positions and moves are both counted from 0.
 */
export class Analysis {
  readonly moves: readonly string[];
  readonly #notes = new Map<number, Note>();
  #lastWinnable = -1;
  #firstLost = Infinity;
  #left: number[] | undefined;

  constructor(moves: readonly string[], notes: readonly Note[] = []) {
    this.moves = moves;
    for (const note of notes) this.add(note);
  }

  get notes(): Note[] {
    return [...this.#notes.values()];
  }

  /** -1 if none is known to be. */
  get lastWinnable(): number {
    return this.#lastWinnable;
  }

  /** Infinity if none is proved to be. */
  get firstLost(): number {
    return this.#firstLost;
  }

  /** The move that turned a winnable position into a lost one, if both are proved. */
  get losingMove(): number | undefined {
    return this.#lastWinnable >= 0 && this.#firstLost === this.#lastWinnable + 1
      ? this.#lastWinnable
      : undefined;
  }

  /** From 0 to 1. */
  get progress(): number {
    const positions = this.moves.length + 1;
    const open = Math.min(positions, this.#firstLost);
    const done = this.notes.filter(({ at, done }) => done && at < open).length;
    return (done + positions - open) / positions;
  }

  add(note: Note): void {
    if (note.at > this.moves.length) return;
    this.#notes.set(note.at, note);
    this.#left = undefined;
    if (note.verdict === 'winnable') this.#lastWinnable = Math.max(this.#lastWinnable, note.at);
    if (note.verdict === 'unwinnable') this.#firstLost = Math.min(this.#firstLost, note.at);
  }

  noteAt(at: number): Note | undefined {
    return this.#notes.get(at);
  }

  verdictAt(at: number): Note['verdict'] {
    return at <= this.#lastWinnable ? 'winnable' : at >= this.#firstLost ? 'unwinnable' : 'unknown';
  }

  /** The length of the shortest win that is known from a position, or Infinity. */
  movesLeft(at: number): number {
    this.#left ??= this.#countBack();
    return this.#left[at] ?? Infinity;
  }

  /** That win. It keeps to the player's own moves for as long as they are no worse. */
  lineFrom(start: number): string[] {
    if (start > this.#lastWinnable) return [];
    let at = start;
    while (this.movesLeft(at + 1) < this.movesLeft(at)) at++;
    return [...this.moves.slice(start, at), ...(this.noteAt(at)?.line ?? [])];
  }

  /** Nothing, unless it is proved. */
  costOf(move: number): Cost | undefined {
    if (move + 1 >= this.#firstLost) return 'lost';
    if (!this.noteAt(move)?.optimal || !this.noteAt(move + 1)?.optimal) return undefined;
    return this.movesLeft(move + 1) + 1 - this.movesLeft(move);
  }

  #countBack(): number[] {
    const left = Array<number>(this.#lastWinnable + 1);
    for (let at = this.#lastWinnable, after = Infinity; at >= 0; at--) {
      const { length } = this.noteAt(at)?.line ?? [];
      after = left[at] = Math.min(after + 1, length > 0 || at === this.#lastWinnable ? length : Infinity);
    }
    return left;
  }
}
