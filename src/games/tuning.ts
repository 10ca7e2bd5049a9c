/** What each feature of a table adds to the general solver's score, before a game's tuning. */
export const FIRST_WEIGHTS = {
  /** Each move that has been made, and each card that is not yet home. */
  move: 4,
  card: 8,
  faceDown: 16,
  /** A card on one that takes it but is not in order with it; on a higher one that does not; and on any other. */
  offSuit: 24,
  breakDown: 28,
  breakUp: 32,
  kingOnCard: 8,
  /** The first card of a pile, with more for each rank that it is below a king; and a king there. */
  base: 24,
  lowBase: 4,
  kingBase: 12,
  /** More for a break above a lower card of its suit, above another lower card, and above a card that would take it. */
  overSuit: 12,
  overLower: 6,
  overParent: 8,
  /** The first two of those, for a card within a run. */
  runOverSuit: 8,
  runOverLower: 4,
  /** More for a break, for each run under it, each face-down card, each card that could go home, and each that is next. */
  overRun: 6,
  overFaceDown: 4,
  overNext: 6,
  overSecond: 3,
  /** A pile that ends too low to take much. */
  lowTop: 4,
  /** How much the links that the next deal will make count already, in sixty-fourths. */
  foresight: 24,
  /** A card in a cell, with more for each card of its suit that must go home first. */
  cell: 32,
  waitInCell: 4,
  /** No cell or pile is empty, and one is. */
  noRoom: 16,
  littleRoom: 6,
  /** A card in the reserve, and one in the stock or waste. */
  reserve: 48,
  pack: 36,
  /** In a waste that is not turned over freely: each rank below a king, a card above a lower one of its suit, and above one that could go home. */
  lowInWaste: 6,
  wasteOverSuit: 12,
  wasteOverNext: 6,
  /** Each card by which a foundation is ahead of the lowest. */
  ahead: 4,
};

export type Weights = Readonly<typeof FIRST_WEIGHTS>;

/** What `npm run tune` has found for a game that has the general solver and coach. */
export interface Tuned {
  /** Those that make a difference in this game. */
  readonly weights: Partial<Weights>;
  /** The least ease of an easy deal, and of a medium one. */
  readonly bars?: readonly number[];
  /** Of a game that hides cards: what turns its network's log-odds into the coach's own, and whether those come true. */
  readonly coach?: { readonly slope: number; readonly shift: number; readonly isCalibrated: boolean };
}

/** A family's `networks.json`: the coach's weights for each of its games. */
export type Networks = Readonly<Record<string, readonly number[]>>;
