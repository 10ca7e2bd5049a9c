import { signal } from '@preact/signals-core';
import type { Remark } from '../core/coaching';
import type { ReadLink } from './link';
import { throttled } from './throttled';

const SHOW_EVERY_MS = 200;

/** The coach's remarks on a game, as they come in. An effect that reads them runs again as they grow. */
export class Commentary {
  readonly #link: ReadLink;
  readonly #remarks = signal<readonly Remark[]>([]);

  constructor(link: ReadLink) {
    this.#link = link;
  }

  /** One for each position from the deal on. */
  get remarks(): readonly Remark[] {
    return this.#remarks.value;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.remarks.length / this.#link.line.positions.length;
  }

  /** `ask` resolves when the coach has finished or failed. This resolves to whether it finished. */
  async run(ask: (onRemark: (remark: Remark) => void) => Promise<unknown>): Promise<boolean> {
    const heard: Remark[] = [];
    const publish = (): void => {
      this.#remarks.value = [...heard];
    };
    const publishSoon = throttled(publish, SHOW_EVERY_MS);
    await ask((remark) => {
      // A worker that starts again repeats itself.
      heard[remark.at] = remark;
      publishSoon();
    });
    publish();
    return this.progress === 1;
  }
}
