import { signal } from '@preact/signals-core';
import type { Line, Rules } from '../core/rules';
import { searchForStuck } from '../core/stuck';

/** Checks whether a position is stuck without holding up the table. The first slice shares a task with the move. */
export class StuckWatch {
  readonly isStuck = signal(false);
  #timer: ReturnType<typeof setTimeout> | undefined;

  check(rules: Rules, line: Line): void {
    this.stop();
    const search = searchForStuck(rules, line);
    const slice = (): void => {
      const { done, value } = search.next();
      if (!done) this.#timer = setTimeout(slice);
      this.isStuck.value = value === true;
    };
    slice();
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
