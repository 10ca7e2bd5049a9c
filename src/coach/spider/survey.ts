import { EMPTY, FIRST_RUN, ON_OTHER_SUIT, PILES, type Piles } from './piles';

/** As a depth: no such card is face up. */
export const NOWHERE = 4;

const { min } = Math;

/** On top, elsewhere in the top sequence, in the next, or deeper. */
export const depthOf = (runsAbove: number, sequencesAbove: number): number =>
  runsAbove === 0 ? 0 : min(sequencesAbove + 1, 3);

/** Where the cards lie that others could go on, and those that want them. */
export class Survey {
  gaps = 0;
  hidden = 0;
  /** The face-down cards of the pile in which one is about to turn, if there is one. */
  turning = 0;
  /** The sets of ranks that are on top at least once, and at least twice. */
  once = 0;
  twice = 0;
  /** Sets of ranks, one for each suit: the top cards, the heads of top runs that lie out of sequence, and all cards. */
  readonly tops = new Int32Array(4);
  readonly heads = new Int32Array(4);
  readonly inTopRun = new Int32Array(4);
  readonly inTopSequence = new Int32Array(4);
  readonly showing = new Int32Array(4);
  /** The least depth of a run that ends in `suit * 16 + rank`, and the fewest sequences over one that ends in a rank. */
  readonly runEnd = new Int8Array(4 * 16);
  readonly sequenceEnd = new Int8Array(16);
  /** How many sequences end in each rank, and how many want to lie on it: those on top, then from 16 the covered. */
  readonly offers = new Int8Array(2 * 16);
  readonly wants = new Int8Array(2 * 16);

  read(piles: Piles, table: Int32Array): void {
    this.gaps = this.hidden = this.turning = this.once = this.twice = 0;
    for (let suit = 0; suit < 4; suit++)
      this.tops[suit] =
        this.heads[suit] =
        this.inTopRun[suit] =
        this.inTopSequence[suit] =
        this.showing[suit] =
          0;
    this.runEnd.fill(NOWHERE);
    this.sequenceEnd.fill(NOWHERE);
    this.offers.fill(0);
    this.wants.fill(0);
    for (let index = 0; index < PILES; index++) {
      const pile = table[index]!;
      this.hidden += piles.hidden[pile]!;
      if (pile >= FIRST_RUN) this.#readPile(piles, pile);
      else if (pile === EMPTY) this.gaps++;
      else this.turning = pile;
    }
  }

  #readPile(piles: Piles, top: number): void {
    const { runEnd, sequenceEnd } = this;
    this.twice |= this.once & piles.rankOnTop(top);
    this.once |= piles.rankOnTop(top);
    for (
      let run = top, runs = 0, sequences = 0, endsSequence = true;
      run >= FIRST_RUN;
      run = piles.below[run]!
    ) {
      const head = piles.head[run]!;
      const suit = piles.suit[run]!;
      const end = piles.topRank(run);
      const ranks = (2 << head) - (1 << end);
      const covered = min(sequences, 1) * 16;
      runEnd[suit * 16 + end] = min(runEnd[suit * 16 + end]!, depthOf(runs, sequences));
      if (endsSequence) {
        sequenceEnd[end] = min(sequenceEnd[end]!, min(sequences, 3));
        this.offers[covered + end]!++;
      }
      endsSequence = piles.liesOn[run] !== ON_OTHER_SUIT;
      if (runs++ === 0) {
        this.tops[suit]! |= 1 << end;
        this.inTopRun[suit]! |= ranks;
        if (endsSequence) this.heads[suit]! |= 1 << head;
      }
      if (sequences === 0) this.inTopSequence[suit]! |= ranks;
      this.showing[suit]! |= ranks;
      if (!endsSequence) continue;
      this.wants[covered + head + 1]!++;
      sequences++;
    }
  }
}
