import { batch, signal, type Signal } from '@preact/signals-core';
import type { Position } from '../core/position';
import { replay } from '../core/replay';
import type { Line, Move } from '../core/rules';
import type { ReadLink } from './link';

const MOVE_EVERY_MS = 900;
const SPEEDS = [1, 2, 4, 0.5];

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

/**
 * Where a review stands: some moves into the game, or into a line of the solver's that branches off it. It can
 * also move along by itself. An effect that reads any of it follows it.
 */
export class Cursor {
  readonly isPlaying = signal(false);
  readonly speed = signal(1);
  readonly #link: ReadLink;
  readonly #place: Signal<{ readonly made: number; readonly branch?: Branch | undefined }>;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(link: ReadLink) {
    this.#link = link;
    this.#place = signal({ made: link.at });
  }

  /** How many moves are on the table, from the deal. */
  get made(): number {
    return this.#place.value.made;
  }

  get branch(): Branch | undefined {
    return this.#place.value.branch;
  }

  /** How many of them are the game's own. */
  get inGame(): number {
    return this.branch?.from ?? this.made;
  }

  get position(): Position {
    return (this.branch ?? this.#link.line).positions[this.#along] ?? [];
  }

  get nextMove(): Move | undefined {
    return (this.branch ?? this.#link.line).moves[this.#along];
  }

  get tokens(): string[] {
    return [...this.#link.moves.slice(0, this.inGame), ...(this.branch?.tokens.slice(0, this.#along) ?? [])];
  }

  readonly goTo = (made: number, branch?: Branch): void => {
    batch(() => {
      this.pause();
      this.#put(made, branch);
    });
  };

  /** Stepping back to where a branch began returns to the game. */
  step(by: 1 | -1): void {
    if (this.branch && by < 0 && this.#along <= 1) this.goTo(this.inGame);
    else this.goTo(this.made + by, this.branch);
  }

  readonly pause = (): void => {
    clearTimeout(this.#timer);
    this.isPlaying.value = false;
  };

  readonly togglePlaying = (): void => {
    if (this.isPlaying.value) this.pause();
    else this.#advance();
  };

  readonly changeSpeed = (): void => {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.value) + 1] ?? 1;
  };

  get #along(): number {
    return this.made - (this.branch?.from ?? 0);
  }

  #put(made: number, branch?: Branch): void {
    const last = (branch?.from ?? 0) + (branch ?? this.#link.line).moves.length;
    this.#place.value = { made: Math.max(0, Math.min(made, last)), branch };
  }

  /** From the end, it starts again. */
  #advance(): void {
    batch(() => {
      if (this.nextMove) this.#put(this.made + 1, this.branch);
      else this.#put(0);
      this.isPlaying.value = this.nextMove !== undefined;
    });
    if (this.isPlaying.value)
      this.#timer = setTimeout(this.#advance.bind(this), MOVE_EVERY_MS / this.speed.value);
  }
}
