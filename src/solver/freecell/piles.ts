import { KING } from '../../core/card';
import { ALL_HOME, goesOn, heightOf, rankOf, suitOf } from '../cards';
import { FIRST_PILE, PLACES, type Board } from './board';
import type { Weights } from './weights';

/** A table has a row for each card, and the rows after those are for trying a move. */
const SPARE_ROW = 56;
const ROWS = SPARE_ROW + 1;

/**
 * For each card on a board, the score of its pile up to that card, and what it takes to go on scoring from
 * there. Row 0 is an empty pile. So a move is scored by the few cards that it carries.
 */
export class PileScores {
  readonly scores = new Int32Array(ROWS);
  /** How many cards lie above a lower one. With none on the table, autoplay wins. */
  readonly blockers = new Int32Array(ROWS);
  /** The first card of the last run. */
  readonly heads = new Uint8Array(ROWS);
  readonly #weights: Weights;
  readonly #lowest = new Int32Array(ROWS).fill(KING);
  /** The lowest rank of each suit, packed as the foundations are. */
  readonly #lowestOfSuits = new Int32Array(ROWS).fill(ALL_HOME);
  /** What each further card costs for the wanted ones that it buries. */
  readonly #burial = new Int32Array(ROWS);
  /** Whether the last run is sure to have to move. */
  readonly #mustMove = new Uint8Array(ROWS);
  /** When each row was worked out, and what its card lay on then. */
  readonly #readAt = new Float64Array(ROWS);
  readonly #readOn = new Uint8Array(ROWS);
  #clock = 0;
  #homes = 0;

  constructor(weights: Weights) {
    this.#weights = weights;
  }

  /** Boards that are read in a row are much alike, so a row is kept unless it or one under it has changed. */
  read({ tops, under, homes }: Board): void {
    if (homes !== this.#homes) this.#readAt[0] = ++this.#clock;
    this.#homes = homes;
    for (let pile = FIRST_PILE; pile < PLACES; pile++) this.#refresh(tops[pile]!, under);
  }

  #refresh(card: number, under: Uint8Array): void {
    if (card === 0) return;
    const below = under[card]!;
    this.#refresh(below, under);
    if (this.#readOn[card] === below && this.#readAt[card]! > this.#readAt[below]!) return;
    this.#add(below, below, card, card);
    this.#readOn[card] = below;
    this.#readAt[card] = ++this.#clock;
  }

  /** The row for a pile once it has taken the first `count` cards of `run`, which lists them top first. */
  land(top: number, run: Uint8Array, count: number): number {
    this.#add(top, top, run[count - 1]!, SPARE_ROW);
    for (let index = count - 2; index >= 0; index--)
      this.#add(SPARE_ROW, run[index + 1]!, run[index]!, SPARE_ROW);
    return SPARE_ROW;
  }

  #add(from: number, below: number, card: number, row: number): void {
    const weights = this.#weights;
    const rank = rankOf(card);
    const suit = suitOf(card);
    const drop = rank - this.#lowest[from]!;
    const dropInSuit = rank - heightOf(this.#lowestOfSuits[from]!, suit);
    const isInRun = goesOn(card, below);
    const mustMove = isInRun && this.#mustMove[from] === 1;
    let score = weights.card + this.#burial[from]!;
    if (below === 0) score += weights.pile + ((weights.lowBase * (KING - rank)) >> 2);
    else if (drop <= 0) score += isInRun ? 0 : weights.overHigher;
    else if (isInRun) score += dropInSuit > 0 && !mustMove ? weights.runOverOwnSuit : weights.runOverLower;
    else score += (dropInSuit > 0 ? weights.overOwnSuit : weights.overLower) + ((weights.drop * drop) >> 2);
    if (rank === KING && below !== 0) score += weights.kingOnCard;
    const wait = rank - heightOf(this.#homes, suit);
    this.scores[row] = this.scores[from]! + score;
    this.blockers[row] = this.blockers[from]! + (drop > 0 ? 1 : 0);
    this.heads[row] = isInRun ? this.heads[from]! : card;
    this.#lowest[row] = drop > 0 ? rank - drop : rank;
    this.#lowestOfSuits[row] = this.#lowestOfSuits[from]! + (dropInSuit > 0 ? 0 : dropInSuit << (4 * suit));
    this.#burial[row] =
      this.#burial[from]! + (wait === 1 ? weights.overNext : wait === 2 ? weights.overSecond : 0);
    this.#mustMove[row] = mustMove || dropInSuit > 0 ? 1 : 0;
  }
}
