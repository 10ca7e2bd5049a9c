import { scatter, type Search } from '../search/space';
import { StateTable } from '../search/state-table';
import {
  BOUND,
  Entries,
  ENTRY,
  movesIn,
  NEVER,
  ORDER,
  REST,
  STEP,
  TABLE,
  TIME,
  type ClearingSpace,
} from './steps';

const STATES_PER_SLICE = 4096;
/** As a time, later than any. */
const NO_TIME = 127;

/* What the search keeps for each step of the line that it is on. */
const [STATE, FIRST, NEXT, LEFT, NEED, WORK] = [0, 1, 2, 3, 4, 5];
const FRAME = 6;

/**
 * A depth-first search for a win within so many moves. For the cards that are left it remembers from what time they
 * are lost, and how late they finish from another time, so that each search builds on those before it.
 */
export class Seeker {
  /** How many states it has looked into. */
  work = 0;
  readonly #space: ClearingSpace;
  readonly #known: StateTable;
  readonly #key = new Int32Array(2);
  readonly #entries = new Entries();
  readonly #frames = new Int32Array(NEVER * FRAME);
  #depth = 0;

  constructor(space: ClearingSpace, mostBytes: number) {
    this.#space = space;
    this.#known = new StateTable(mostBytes);
  }

  /** The steps of a win in no more than `moves`, or nothing once it is proved that there is none. */
  *seek(moves = NEVER - 1): Search<number[] | undefined> {
    this.#entries.end = 0;
    this.#entries.add(...this.#space.start, 0, 1, 0);
    this.#depth = -1;
    this.#enter(0, moves);
    for (;;) {
      const outcome = this.#run();
      if (outcome === 'failed') return undefined;
      if (outcome === 'won') return this.#line();
      yield;
    }
  }

  #run(): 'won' | 'failed' | 'paused' {
    const frames = this.#frames;
    const entries = this.#entries;
    for (const pause = this.work + STATES_PER_SLICE; this.work < pause;) {
      const frame = this.#depth * FRAME;
      if (frames[frame + NEXT] === entries.end) {
        if (this.#depth === 0) return 'failed';
        this.#leave(frame);
        continue;
      }
      const at = this.#takeBest(frame);
      const cost = movesIn(entries.words[at + STEP]!);
      const bound = entries.words[at + BOUND]!;
      const left = frames[frame + LEFT]! - cost;
      if (bound === 0 && left >= 0) return 'won';
      const need = bound > left ? bound : this.#needOf(at);
      if (need <= left) this.#enter(at, left);
      else frames[frame + NEED] = Math.min(frames[frame + NEED]!, cost + need);
    }
    return 'paused';
  }

  /** Brings the most promising of a frame's untried steps to their front. */
  #takeBest(frame: number): number {
    const { words, end } = this.#entries;
    const next = this.#frames[frame + NEXT]!;
    let best = next;
    for (let at = next + ENTRY; at < end; at += ENTRY)
      if (words[at + ORDER]! < words[best + ORDER]!) best = at;
    for (let word = 0; word < ENTRY && best !== next; word++) {
      const held = words[next + word]!;
      words[next + word] = words[best + word]!;
      words[best + word] = held;
    }
    this.#frames[frame + NEXT] = next + ENTRY;
    return next;
  }

  #enter(at: number, left: number): void {
    const frames = this.#frames;
    const entries = this.#entries;
    const frame = ++this.#depth * FRAME;
    frames[frame + STATE] = at;
    frames[frame + FIRST] = frames[frame + NEXT] = entries.end;
    frames[frame + LEFT] = left;
    frames[frame + NEED] = NEVER;
    frames[frame + WORK] = this.work++;
    const { words } = entries;
    this.#space.expand(words[at + TABLE]!, words[at + REST]!, words[at + TIME]!, entries);
  }

  #leave(frame: number): void {
    const frames = this.#frames;
    const { words } = this.#entries;
    const at = frames[frame + STATE]!;
    const need = frames[frame + NEED]!;
    const time = words[at + TIME]!;
    let known = this.#lookUp(at) || NO_TIME << 16;
    known =
      need === NEVER
        ? (known & 0xffff) | (time << 16)
        : (known & 0x7f0000) | (time << 8) | Math.min(255, time + need);
    // A full table forgets its lowest values, so the work that went into one comes first.
    this.#known.set(this.#key, 0, known | ((32 - Math.clz32(this.work - frames[frame + WORK]!)) << 24));
    this.#entries.end = frames[frame + FIRST]!;
    const parent = --this.#depth * FRAME;
    frames[parent + NEED] = Math.min(frames[parent + NEED]!, need + movesIn(words[at + STEP]!));
  }

  #needOf(at: number): number {
    const known = this.#lookUp(at);
    const time = this.#entries.words[at + TIME]!;
    if (known === 0) return 0;
    if (time >= ((known >> 16) & NO_TIME)) return NEVER;
    return time >= ((known >> 8) & 255) ? (known & 255) - time : 0;
  }

  /** The key is no hash: both words can be worked out from it, so two states never share one. */
  #lookUp(at: number): number {
    const { words } = this.#entries;
    this.#key[0] = scatter(words[at + TABLE]! + Math.imul(words[at + REST]!, 0x9e3779b1));
    this.#key[1] = words[at + REST]!;
    return this.#known.get(this.#key, 0);
  }

  #line(): number[] {
    const stepAt = (_: unknown, depth: number): number =>
      this.#entries.words[this.#frames[depth * FRAME + NEXT]! - ENTRY + STEP]!;
    return Array.from({ length: this.#depth + 1 }, stepAt);
  }
}

export const lengthOf = (steps: readonly number[]): number =>
  steps.reduce((sum, step) => sum + movesIn(step), 0);
