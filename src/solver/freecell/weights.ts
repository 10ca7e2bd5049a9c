/** What each feature of a FreeCell table adds to its score. */
export interface Weights {
  /** A move made so far that did not go to a foundation. */
  readonly detour: number;
  readonly card: number;
  /** A break above a lower card of the same suit, which is sure to cost a move. */
  readonly overOwnSuit: number;
  /** Any other break above a lower card. */
  readonly overLower: number;
  /** More for either, for each four ranks down to the lowest card under it. */
  readonly drop: number;
  /** A break with no lower card under it. */
  readonly overHigher: number;
  /** The first card in a run to lie above a lower one of its suit. */
  readonly runOverOwnSuit: number;
  /** Each further card of a run that lies above a lower one. */
  readonly runOverLower: number;
  /** Each card above one that could go home now, and above one that could go next. */
  readonly overNext: number;
  readonly overSecond: number;
  readonly pile: number;
  /** More for a pile, for each four ranks that its first card is below a king. */
  readonly lowBase: number;
  /** More for a king on any card, as only an empty pile takes it. */
  readonly kingOnCard: number;
  readonly cell: number;
  /** More for a card in a cell, for each four cards of its suit that must go home first. */
  readonly waitInCell: number;
  /** Each rank by which a foundation is ahead of what is safe. */
  readonly ahead: number;
  /** More when no cell or pile is empty, and when one is. */
  readonly noRoom: number;
  readonly littleRoom: number;
  /** These two are for the move itself: it splits a run for nothing, or uncovers one that has no place to go. */
  readonly split: number;
  readonly uncoversHomeless: number;
}

/* Tuned on deals from 100,001 up, apart from those that the benchmark measures: see docs/solver.md. */

export const QUICK: Weights = {
  detour: 12,
  card: 8,
  overOwnSuit: 30,
  overLower: 36,
  drop: 0,
  overHigher: 29,
  runOverOwnSuit: 5,
  runOverLower: 5,
  overNext: 8,
  overSecond: 1,
  pile: 17,
  lowBase: 11,
  kingOnCard: 1,
  waitInCell: 4,
  ahead: 0,
  cell: 42,
  noRoom: 23,
  littleRoom: 8,
  split: 48,
  uncoversHomeless: 21,
};

export const THRIFTY: Weights = {
  detour: 20,
  card: 4,
  overOwnSuit: 20,
  overLower: 17,
  drop: 3,
  overHigher: 3,
  runOverOwnSuit: 7,
  runOverLower: 1,
  overNext: 3,
  overSecond: 1,
  pile: 12,
  lowBase: 2,
  kingOnCard: 3,
  waitInCell: 2,
  ahead: 3,
  cell: 15,
  noRoom: 11,
  littleRoom: 1,
  split: 3,
  uncoversHomeless: 2,
};
