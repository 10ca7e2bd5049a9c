/**
 * The rule of thumb that steers the search, as whole costs: the lower a table's sum, the better it looks.
 * The trainer tunes these for each number of suits, from the values here.
 */
export const FIRST_GUIDE = {
  /** A run in suit, by what its highest card lies on. */
  onOtherSuit: 260,
  onHigher: 90,
  onNoHigher: 195,
  onHidden: 445,
  /** More for such a run for each break beneath it, up to three, and for each rank of its highest card. */
  breakBeneath: -30,
  rankOfHead: -6,
  /** More for the first break in a pile with nothing hidden, which could otherwise soon be emptied. */
  firstBreak: 55,
  hiddenCard: 185,
  /** More for each pair of hidden cards in one pile. */
  hiddenPair: -9,
  kingOnCard: -35,
  kingAtBase: 55,
  aceOnTop: 125,
  /** For each four pairs of cards in one run in suit. */
  pairsInRun: -15,
  firstGap: -185,
  furtherGap: -185,
  finishedRun: -425,
  /** For each different rank on top of a pile. */
  rankOnTop: -165,
  move: 3,
  /** For ending a plan with a deal, and not with a card turned. */
  dealing: 585,
};

export type Guide = typeof FIRST_GUIDE;
