import type { Line, Rules } from '../core/rules';
import { searchForStuck } from '../core/stuck';

/** Checks whether a position is stuck without holding up the table. Most are settled by the first slice. */
export class StuckWatch {
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Returns whether it is known at once to be stuck. If that only emerges later, `onStuck` is called. */
  check(rules: Rules, line: Line, onStuck: () => void): boolean {
    clearTimeout(this.#timer);
    const search = searchForStuck(rules, line);
    const slice = (): boolean => {
      const { done, value } = search.next();
      if (!done) {
        this.#timer = setTimeout(() => {
          if (slice()) onStuck();
        });
      }
      return value === true;
    };
    return slice();
  }
}
