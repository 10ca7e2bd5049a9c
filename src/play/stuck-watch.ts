import { signal } from '@preact/signals-core';
import type { Line, Rules } from '../core/rules';
import { searchForStuck } from '../core/stuck';

/** Checks whether a position is stuck without holding up the table. The first slice shares a task with the move. */
export class StuckWatch {
  readonly isStuck = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #line: Line | undefined;

  check(rules: Rules, line: Line): void {
    const goesOn = line.positions.at(-2) === this.#line?.positions.at(-1);
    this.#line = line;
    // Whatever follows a stuck position is stuck. A search that began again at each tap on the stock might never end.
    if (goesOn && line.moves.at(-1)?.kind === 'stock' && (this.#timer ?? this.isStuck.peek())) return;
    this.#search(rules, line);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #search(rules: Rules, line: Line): void {
    const search = searchForStuck(rules, line);
    const slice = (): void => {
      this.stop();
      const { done, value } = search.next();
      if (!done) this.#timer = setTimeout(slice);
      this.isStuck.value = value === true;
      if (value === false && this.#line && this.#line !== line) this.#search(rules, this.#line);
    };
    slice();
  }
}
