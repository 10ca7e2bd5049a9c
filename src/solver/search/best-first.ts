import type { Position } from '../../core/position';
import { Children, STOCK_MOVE, withRoom, type Outcome, type Search, type Space } from './space';
import { StateTable } from './state-table';
import { ROOT, Trail } from './trail';

export interface BestFirstOptions {
  /** A child's priority is its score times `greed`, plus its depth times `thrift`. */
  readonly greed: number;
  readonly thrift: number;
  readonly mostStates: number;
  readonly mostBytes: number;
  readonly statesPerSlice?: number;
  /**
   * If given, each use of the stock leads to a new stage, and the stages take turns of so many states. They do not
   * compete, since new cards make any table worse.
   */
  readonly turn?: number;
}

/** Moves that wait to be made, in a stack for each priority. */
class MoveQueue {
  parent = 0;
  move = 0;
  /** Three words an entry: the parent, the move, and the entry under it. Entry 0 stands for none. */
  #entries: Int32Array = new Int32Array(3 * 1024);
  #tops: Int32Array = new Int32Array(1024);
  #used = 3;
  #lowest = 0;
  /** Entries that have been popped, chained for use again. */
  #free = 0;

  get bytes(): number {
    return this.#entries.byteLength;
  }

  push(priority: number, parent: number, move: number): void {
    const entries = (this.#entries = withRoom(this.#entries, this.#used + 3));
    const tops = (this.#tops = withRoom(this.#tops, priority + 1));
    const entry = this.#free || this.#used;
    if (this.#free) this.#free = entries[entry + 2]!;
    else this.#used += 3;
    entries[entry] = parent;
    entries[entry + 1] = move;
    entries[entry + 2] = tops[priority]!;
    tops[priority] = entry;
    if (priority < this.#lowest) this.#lowest = priority;
  }

  /** Puts the next entry in `parent` and `move`, or returns false if there is none. */
  pop(): boolean {
    const tops = this.#tops;
    while (this.#lowest < tops.length && tops[this.#lowest] === 0) this.#lowest++;
    if (this.#lowest === tops.length) return false;
    const entry = tops[this.#lowest]!;
    this.parent = this.#entries[entry]!;
    this.move = this.#entries[entry + 1]!;
    tops[this.#lowest] = this.#entries[entry + 2]!;
    this.#entries[entry + 2] = this.#free;
    this.#free = entry;
    return true;
  }
}

/** Looks at the most promising position next, and drops none, so running out of them is a proof. */
export function* bestFirst(space: Space, position: Position, options: BestFirstOptions): Search<Outcome> {
  const { words } = space;
  const { statesPerSlice = 1024, turn = Infinity } = options;
  const seen = new StateTable();
  const trail = new Trail();
  const queues = [new MoveQueue()];
  let [stage, turnLeft] = [0, turn];
  const children = new Children();
  // Each state is followed by its depth. State n is the trail's step n - 1.
  const stride = words + 1;
  let states: Int32Array = new Int32Array(256 * stride);
  space.pack(position, states, 0);
  seen.set(states, 0, 1);

  for (let current = 0; ; current++) {
    const depth = states[current * stride + words]!;
    space.expand(states, current * stride, children);
    for (let child = 0; child < children.count; child++) {
      const score = children.scores[child]!;
      if (score === 0) return trail.lineTo(ROOT + current, children.moves[child]!);
      const move = children.moves[child]!;
      const queue =
        move === STOCK_MOVE && turn < Infinity ? (queues[stage + 1] ??= new MoveQueue()) : queues[stage]!;
      queue.push(score * options.greed + depth * options.thrift, current, move);
    }
    const next = (current + 1) * stride;
    states = withRoom(states, next + stride);
    if (--turnLeft <= 0) [stage, turnLeft] = [(stage + 1) % queues.length, turn];
    let queue = queues[stage]!;
    do {
      for (let empty = 1; !queue.pop(); empty++) {
        if (empty === queues.length) return 'exhausted';
        [stage, turnLeft] = [(stage + 1) % queues.length, turn];
        queue = queues[stage]!;
      }
      space.apply(states, queue.parent * stride, queue.move, states, next);
    } while (!seen.set(states, next, 1));
    states[next + words] = states[queue.parent * stride + words]! + 1;
    trail.add(ROOT + queue.parent, queue.move);

    if (current % statesPerSlice === statesPerSlice - 1) {
      // An array that doubles is there three times over for a moment.
      const willGrow = next + (statesPerSlice + 1) * stride > states.length;
      const queued = queues.reduce((sum, { bytes }) => sum + bytes, 0);
      const bytes = states.byteLength * (willGrow ? 3 : 1) + queued + trail.bytes + seen.bytes + space.bytes;
      if (current >= options.mostStates || bytes > options.mostBytes) return 'gave up';
      yield;
    }
  }
}
