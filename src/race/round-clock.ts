import type { Signed } from './document';
import { entryIn, keyOf, type Round } from './room';

const COUNTDOWN_MS = 3000;

/** Longer than a reload, a tunnel or a glance at a message takes. */
const GONE_MS = 60_000;

export type RoundTimes = Readonly<Record<'begins' | 'ends', number>>;

/** A room's time on this device: when each round began, and how long each player has been away. */
export class RoundClock {
  /** When each start was made, and when the player's time in a timed round began, by this device's clock. It is stored with the room. */
  readonly startTimes: Record<string, number>;
  readonly #now: () => number;
  readonly #awaySince = new Map<string, number>();

  constructor(now: () => number, startTimes: Readonly<Record<string, number>>) {
    this.#now = now;
    this.startTimes = { ...startTimes };
  }

  /** For a document that has arrived as it was published. A start in it that has no move yet was made just now. */
  hear(author: Signed): void {
    for (const { round } of author.starts) {
      const start = { round, by: author.id };
      const entry = entryIn(author, start);
      if (entry?.moves === 0 && !entry.end) this.startTimes[keyOf(start)] ??= this.#now();
    }
  }

  /**
   * A start that was not heard as it was made has only its author's clock to go by. One's own waits until the
   * broker has it, because the socket may be dead, and the others may start without knowing.
   */
  timesOf(round: Round, own: { readonly id: string; readonly isHeard: boolean }): RoundTimes {
    const [key, now] = [keyOf(round), this.#now()];
    if (round.by !== own.id) this.startTimes[key] ??= Math.min(now, round.at);
    else if (own.isHeard) this.startTimes[key] ??= now;
    const begins = (this.startTimes[key] ?? now) + COUNTDOWN_MS;
    return { begins, ends: begins + round.minutes * 60_000 };
  }

  /**
   * When the player's time in a timed round began, which must owe nothing to another device's clock. It is when their
   * cards were dealt. One who comes late is put back, until their first move, by the longest time that others report.
   */
  zeroOf(round: Round, begins: number, documents: readonly Signed[], own: Signed | undefined): number {
    if (!(keyOf(round) in this.startTimes)) return begins;
    const [key, now] = [`${keyOf(round)} zero`, this.#now()];
    const zero = this.startTimes[key] ?? Math.max(now, begins);
    const longest = Math.max(0, ...documents.map((document) => entryIn(document, round)?.seconds ?? 0));
    const isSettled = longest === 0 || Boolean(entryIn(own, round)?.moves);
    return (this.startTimes[key] = isSettled ? zero : Math.min(zero, now - longest * 1000));
  }

  notePresence(id: string, isAway: boolean): void {
    if (isAway) this.#awaySince.set(id, this.#awaySince.get(id) ?? this.#now());
    else this.#awaySince.delete(id);
  }

  readonly isGone = (id: string): boolean => this.#now() - (this.#awaySince.get(id) ?? Infinity) >= GONE_MS;
}
