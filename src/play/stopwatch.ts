export interface Clock {
  /** Milliseconds since 1970, for dates in records. */
  readonly date: () => number;
  /** Milliseconds that never jump, for durations. */
  readonly ticks: () => number;
}

/** Counts the time played. Left alone for longer than its patience, it counts no more until it is next set. */
export class Stopwatch {
  #banked: number;
  #runningSince: number | undefined;
  readonly #clock: Clock;
  readonly #patienceMs: number;

  constructor(clock: Clock, elapsedMs: number, patienceMs: number) {
    this.#clock = clock;
    this.#banked = elapsedMs;
    this.#patienceMs = patienceMs;
  }

  get elapsedMs(): number {
    return Math.round(this.#banked + Math.min(this.#sinceSetMs, this.#patienceMs));
  }

  get isIdle(): boolean {
    return this.#sinceSetMs >= this.#patienceMs;
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    this.#banked = this.elapsedMs;
    this.#runningSince = running ? this.#clock.ticks() : undefined;
  }

  get #sinceSetMs(): number {
    return this.#runningSince === undefined ? 0 : this.#clock.ticks() - this.#runningSince;
  }
}
