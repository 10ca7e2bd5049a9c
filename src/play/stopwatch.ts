export interface Clock {
  /** Milliseconds since 1970, for dates in records. */
  readonly date: () => number;
  /** Milliseconds that never jump, for durations. */
  readonly ticks: () => number;
}

export class Stopwatch {
  #banked: number;
  #runningSince: number | undefined;
  readonly #clock: Clock;

  constructor(clock: Clock, elapsedMs: number) {
    this.#clock = clock;
    this.#banked = elapsedMs;
  }

  get elapsedMs(): number {
    const running = this.#runningSince === undefined ? 0 : this.#clock.ticks() - this.#runningSince;
    return Math.round(this.#banked + running);
  }

  get running(): boolean {
    return this.#runningSince !== undefined;
  }

  set running(running: boolean) {
    if (running === this.running) return;
    this.#banked = this.elapsedMs;
    this.#runningSince = running ? this.#clock.ticks() : undefined;
  }
}
