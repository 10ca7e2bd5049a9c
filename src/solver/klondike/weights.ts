/** What each feature of a Klondike table adds to its score. */
export interface Weights {
  /** A move made so far that did not go to a foundation. */
  readonly detour: number;
  /** Each card that is not home. */
  readonly card: number;
  readonly faceDown: number;
  /** More for a face-down card, for each four cards that lie above it, and each four ranks it is below a king. */
  readonly deep: number;
  readonly low: number;
  /** A dealt card above a lower one of its suit, which is sure to cost a move, and above any other lower one. */
  readonly overOwnSuit: number;
  readonly overLower: number;
  /** A pile that is in use and does not start with a king. */
  readonly pile: number;
  /** Each card in the stock or on the waste, and more for each four ranks that it is below a king. */
  readonly inPack: number;
  readonly lowInPack: number;
  /** Each use of the stock that is left in this pass. */
  readonly turn: number;
  /** Each of a limited number of passes that has been used up. */
  readonly recycle: number;
  /** Each card on the waste, and more for one that lies on a lower card. */
  readonly waste: number;
  readonly wasteOverLower: number;
  /** Each kind of card that the piles have no place for. */
  readonly unplaceable: number;
}

/* Tuned on deals from 1001 up, apart from those that the benchmark measures: see docs/solver.md. */

export const QUICK: Weights = {
  detour: 3,
  card: 3,
  faceDown: 3,
  deep: 9,
  low: 2,
  overOwnSuit: 6,
  overLower: 3,
  pile: 5,
  inPack: 5,
  lowInPack: 8,
  turn: 1,
  recycle: 0,
  waste: 2,
  wasteOverLower: 2,
  unplaceable: 2,
};

export const DRAW_ONE: Weights = {
  detour: 12,
  card: 2,
  faceDown: 8,
  deep: 3,
  low: 0,
  overOwnSuit: 16,
  overLower: 13,
  pile: 1,
  inPack: 7,
  lowInPack: 1,
  turn: 11,
  recycle: 0,
  waste: 6,
  wasteOverLower: 7,
  unplaceable: 3,
};

export const DRAW_THREE: Weights = {
  detour: 12,
  card: 1,
  faceDown: 2,
  deep: 11,
  low: 3,
  overOwnSuit: 8,
  overLower: 3,
  pile: 10,
  inPack: 3,
  lowInPack: 2,
  turn: 10,
  recycle: 0,
  waste: 1,
  wasteOverLower: 2,
  unplaceable: 4,
};

/* Not tuned: they are those above, with more dislike of using up the stock. */

export const VEGAS_ONE: Weights = { ...DRAW_ONE, turn: 10, waste: 8, wasteOverLower: 10 };

export const VEGAS_THREE: Weights = { ...DRAW_THREE, turn: 6, recycle: 20 };
