/* What keeps the coach's play like a person's. It is trained with these, so a change calls for new weights. */

/** How much each thing in a plan is disliked. */
export const EFFORTS = {
  draw: 10,
  toPile: 10,
  /** Every card must go home in the end, so that is no extra move. */
  home: 3,
  /** A draw while one move would turn a card. */
  drawPastTurn: 60,
  takeBack: 200,
  /** As a plan's first move it might undo the move before, so any plan that opens otherwise is preferred. */
  takeBackAtOnce: 100_000,
  /** For each card left in the stock or waste, which must be drawn again in every pass. */
  leftInPack: 15,
};

/** The chance that one unit of effort is worth. Drawing one card at a time, a pass through the stock is far longer. */
export const tollOfEffort = (draw: number): number => (draw === 1 ? 0.00009 : 0.00004);

/** Vegas has few draws to spare anybody, and pays for each card that goes home. These are chances too. */
export const VEGAS = { tollOfEffort: 0.00003, worthOfCardHome: 0.001 };
