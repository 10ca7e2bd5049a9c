import { SUITS } from '../../core/card';
import type { SeenPlace } from '../../core/view';
import { mix } from '../frontier';

export const PILES = 10;
/** A pile's number is its count of face-down cards while no card lies on them. So 0 is an empty pile. */
export const EMPTY = 0;
export const FIRST_RUN = 6;

/** What the highest card of a run lies on. */
export const ON_OTHER_SUIT = 0;
const ON_HIGHER = 1;
const ON_NO_HIGHER = 2;
export const ON_HIDDEN = 3;
export const ON_NOTHING = 4;

/**
 * Piles as chains of runs. A sequence is cards that descend by one in any suits, and a run is a sequence in one suit.
 * Piles share what lies beneath, so a move makes one or two new links.
 */
export class Piles {
  readonly below: Int32Array;
  /** The rank of the top run's highest card, its length and its suit. */
  readonly head: Int8Array;
  readonly length: Int8Array;
  readonly suit: Int8Array;
  readonly hash: Int32Array;
  /* The rest is known once a pile has been measured. Most are dropped before that, as tables met before. */
  readonly liesOn: Int8Array;
  readonly hidden: Int8Array;
  readonly runs: Int8Array;
  readonly sequences: Int8Array;
  /** The link whose run heads the top sequence. */
  readonly leader: Int32Array;
  #count = FIRST_RUN;

  constructor(most: number) {
    const [small, large] = [(): Int8Array => new Int8Array(most), (): Int32Array => new Int32Array(most)];
    [this.below, this.hash, this.leader] = [large(), large(), large()];
    [this.head, this.length, this.suit] = [small(), small(), small()];
    [this.liesOn, this.hidden, this.runs, this.sequences] = [small(), small(), small(), small()];
    for (let hidden = 0; hidden < FIRST_RUN; hidden++) {
      this.hidden[hidden] = hidden;
      this.hash[hidden] = mix(1, hidden);
    }
  }

  get count(): number {
    return this.#count;
  }

  /** Forgets the piles that were made since there were so many. */
  keep(count = FIRST_RUN): void {
    this.#count = count;
  }

  of({ unseen, faces }: SeenPlace): number {
    return faces.reduce((pile, { rank, suit }) => this.put(pile, rank, 1, SUITS.indexOf(suit)), unseen);
  }

  topRank(pile: number): number {
    return this.head[pile]! - this.length[pile]! + 1;
  }

  /** A set of one rank, or of none if no card is face up. */
  rankOnTop(pile: number): number {
    return pile < FIRST_RUN ? 0 : 1 << this.topRank(pile);
  }

  /** The changes of suit in the top sequence. */
  joints(pile: number): number {
    return this.runs[pile]! - this.runs[this.leader[pile]!]!;
  }

  /** A pile with a run put on it. A finished run is still there. */
  put(pile: number, head: number, length: number, suit: number): number {
    return pile >= FIRST_RUN && this.suit[pile] === suit && this.topRank(pile) === head + 1
      ? this.#link(this.below[pile]!, this.head[pile]!, this.length[pile]! + length, suit)
      : this.#link(pile, head, length, suit);
  }

  /** A pile without some or all of its top run. */
  take(pile: number, count: number): number {
    const left = this.length[pile]! - count;
    return left === 0
      ? this.below[pile]!
      : this.#link(this.below[pile]!, this.head[pile]!, left, this.suit[pile]!);
  }

  /** What lies beneath must have been measured. */
  measure(pile: number): void {
    const below = this.below[pile]!;
    const step = this.topRank(below) - this.head[pile]!;
    const onCard = step === 1 ? ON_OTHER_SUIT : step > 1 ? ON_HIGHER : ON_NO_HIGHER;
    const liesOn = below >= FIRST_RUN ? onCard : below === EMPTY ? ON_NOTHING : ON_HIDDEN;
    this.liesOn[pile] = liesOn;
    this.hidden[pile] = this.hidden[below]!;
    this.runs[pile] = this.runs[below]! + 1;
    this.sequences[pile] = this.sequences[below]! + (liesOn === ON_OTHER_SUIT ? 0 : 1);
    this.leader[pile] = liesOn === ON_OTHER_SUIT ? this.leader[below]! : pile;
  }

  #link(below: number, head: number, length: number, suit: number): number {
    const pile = this.#count++;
    this.below[pile] = below;
    this.head[pile] = head;
    this.length[pile] = length;
    this.suit[pile] = suit;
    this.hash[pile] = mix(this.hash[below]!, (head * 16 + length) * 4 + suit);
    return pile;
  }
}
