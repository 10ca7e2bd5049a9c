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

/** `1:42`, or `1:01:42` from an hour up. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}
