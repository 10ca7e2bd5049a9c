import { KING, SUITS } from '../../core/card';
import type { SeenPlace } from '../../core/view';
import { mix } from '../frontier';
import type { Guide } from './guide';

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

/** Piles as chains of runs in suit. Piles share what lies beneath, so a move makes one or two new links. */
export class Piles {
  readonly below: Int32Array;
  /** The rank of the top run's highest card, its length and its suit. */
  readonly head: Int8Array;
  readonly length: Int8Array;
  readonly suit: Int8Array;
  readonly cost: Int32Array;
  readonly hash: Int32Array;
  /** The breaks in a pile, with one for its face-down cards. */
  readonly #breaks: Int8Array;
  readonly #guide: Guide;
  readonly #costOfLyingOn: Int32Array;
  #count = FIRST_RUN;

  constructor(most: number, guide: Guide) {
    this.#guide = guide;
    this.#costOfLyingOn = Int32Array.of(
      guide.onOtherSuit,
      guide.onHigher,
      guide.onNoHigher,
      guide.onHidden,
      0,
    );
    this.#breaks = new Int8Array(most);
    [this.below, this.cost, this.hash] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
    [this.head, this.length, this.suit] = [new Int8Array(most), new Int8Array(most), new Int8Array(most)];
    for (let hidden = 0; hidden < FIRST_RUN; hidden++) {
      this.cost[hidden] = hidden * guide.hiddenCard + ((hidden * (hidden - 1)) / 2) * guide.hiddenPair;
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

  liesOn(pile: number): number {
    const below = this.below[pile]!;
    if (below < FIRST_RUN) return below === EMPTY ? ON_NOTHING : ON_HIDDEN;
    const step = this.topRank(below) - this.head[pile]!;
    return step === 1 ? ON_OTHER_SUIT : step > 1 ? ON_HIGHER : ON_NO_HIGHER;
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

  #link(below: number, head: number, length: number, suit: number): number {
    const pile = this.#count++;
    this.below[pile] = below;
    this.head[pile] = head;
    this.length[pile] = length;
    this.suit[pile] = suit;
    this.hash[pile] = mix(this.hash[below]!, (head * 16 + length) * 4 + suit);
    const guide = this.#guide;
    const liesOn = this.liesOn(pile);
    const breaks = this.#breaks[below]!;
    const isBreak = liesOn !== ON_OTHER_SUIT && liesOn !== ON_NOTHING;
    this.#breaks[pile] = isBreak && breaks < 3 ? breaks + 1 : breaks;
    let cost = this.cost[below]! + ((length * (length - 1) * guide.pairsInRun) >> 3);
    if (head === KING) cost += below === EMPTY ? guide.kingAtBase : guide.kingOnCard;
    if (below !== EMPTY) cost += this.#costOfLyingOn[liesOn]! + breaks * guide.breakBeneath;
    if (isBreak)
      cost += head * guide.rankOfHead + (breaks === 0 && liesOn !== ON_HIDDEN ? guide.firstBreak : 0);
    this.cost[pile] = cost;
    return pile;
  }
}
