/** What each feature of a Spider table adds to its score. A link within a run costs nothing. */
export interface Weights {
  /** A card on one that is a rank higher but of another suit. */
  readonly offSuit: number;
  /** A card on one that is more than a rank higher. */
  readonly breakDown: number;
  /** A card on one that is no higher, and so may be hiding what it needs. */
  readonly breakUp: number;
  /** More for a king on any card, as only an empty pile can free it. */
  readonly kingOnCard: number;
  /** More for a link to a face-down card. */
  readonly faceDown: number;
  /** More for each run that the new one buries. */
  readonly buriedRun: number;
  readonly base: number;
  readonly kingBase: number;
  readonly unfinishedRun: number;
  /** How much the links that the next deal will make count already, in sixteenths. */
  readonly foresight: number;
  /** An ace on top of a pile, where it takes nothing. */
  readonly aceOnTop: number;
}

/* Tuned on deals from 1001 up, apart from those that the benchmark measures: see docs/solver.md. */

export const ONE_SUIT: Weights = {
  offSuit: 43,
  breakDown: 40,
  breakUp: 41,
  kingOnCard: 5,
  faceDown: 7,
  buriedRun: 3,
  base: 41,
  kingBase: 17,
  unfinishedRun: 6,
  foresight: 9,
  aceOnTop: 2,
};

export const TWO_SUITS: Weights = {
  offSuit: 43,
  breakDown: 40,
  breakUp: 48,
  kingOnCard: 7,
  faceDown: 12,
  buriedRun: 4,
  base: 43,
  kingBase: 24,
  unfinishedRun: 6,
  foresight: 6,
  aceOnTop: 2,
};

export const FOUR_SUITS: Weights = {
  offSuit: 49,
  breakDown: 40,
  breakUp: 41,
  kingOnCard: 3,
  faceDown: 7,
  buriedRun: 2,
  base: 43,
  kingBase: 11,
  unfinishedRun: 16,
  foresight: 6,
  aceOnTop: 1,
};
