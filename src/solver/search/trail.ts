import { withRoom } from './space';

/** The step before the first move. */
export const ROOT = -1;

/** How each state was reached: a move, and the step before it. */
export class Trail {
  #steps: Int32Array = new Int32Array(1024);
  #length = 0;

  get bytes(): number {
    return this.#steps.byteLength;
  }

  add(previous: number, move: number): number {
    this.#steps = withRoom(this.#steps, 2 * this.#length + 2);
    this.#steps[2 * this.#length] = previous;
    this.#steps[2 * this.#length + 1] = move;
    return this.#length++;
  }

  lineTo(step: number, lastMove: number): number[] {
    const line = [lastMove];
    for (let at = step; at !== ROOT; at = this.#steps[2 * at]!) line.push(this.#steps[2 * at + 1]!);
    return line.reverse();
  }
}
