import type { Position } from '../core/position';
import { replay } from '../core/replay';
import type { Line, Move } from '../core/rules';
import type { ReadLink } from './link';

/** One of the solver's lines, which leaves the game after `from` moves. */
export interface Branch extends Line {
  readonly from: number;
  readonly tokens: readonly string[];
}

export const branchOf = ({ game, line }: ReadLink, from: number, tokens: readonly string[]): Branch => ({
  ...replay(game.rules, line.positions[from] ?? [], tokens),
  from,
  tokens,
});

/** Where a review stands: some moves into the game, or into a line of the solver's that branches off it. */
export class Cursor {
  readonly #link: ReadLink;
  #made: number;
  #branch: Branch | undefined;

  constructor(link: ReadLink) {
    this.#link = link;
    this.#made = link.at;
  }

  /** How many moves are on the table, from the deal. */
  get made(): number {
    return this.#made;
  }

  get branch(): Branch | undefined {
    return this.#branch;
  }

  /** How many of them are the game's own. */
  get inGame(): number {
    return this.#branch?.from ?? this.#made;
  }

  get position(): Position {
    return (this.#branch ?? this.#link.line).positions[this.#along] ?? [];
  }

  get nextMove(): Move | undefined {
    return (this.#branch ?? this.#link.line).moves[this.#along];
  }

  get tokens(): string[] {
    return [...this.#link.moves.slice(0, this.inGame), ...(this.#branch?.tokens.slice(0, this.#along) ?? [])];
  }

  get #along(): number {
    return this.#made - (this.#branch?.from ?? 0);
  }

  goTo(made: number, branch?: Branch): void {
    this.#branch = branch;
    this.#made = Math.max(0, Math.min(made, (branch?.from ?? 0) + (branch ?? this.#link.line).moves.length));
  }

  /** Stepping back to where a branch began returns to the game. */
  step(by: 1 | -1): void {
    const leavesBranch = by < 0 && this.#along <= 1;
    if (this.#branch && leavesBranch) this.goTo(this.inGame);
    else this.goTo(this.#made + by, this.#branch);
  }
}
