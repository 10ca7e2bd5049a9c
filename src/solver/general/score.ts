import { KING } from '../../core/card';
import type { Weights } from '../../games/tuning';
import type { Board } from './board';
import { CardSet, setOf } from './card-set';
import { BLANK, FACE, FACE_DOWN, FITS, HOME, IN_ORDER, rankOf, suitOf, type Shape } from './shape';

/** Weights that are summed over many cards count in quarters. */
const FINE = 2;
const MOST_BURIED = 6;

/** How far a board is from its win, by a game's weights. Each place has a share, so a move is scored by those that it changes. */
export class Scorer {
  readonly #shape: Shape;
  readonly #weights: Weights;
  /** The cost of each card lying on each other, or on nothing, as `under * 64 + card`. */
  readonly #links = new Int32Array(64 * 64);
  /** For each card, those that it may be put on. */
  readonly #parents: CardSet[];
  readonly #below = new CardSet();
  /** The shares of the board that was last read. */
  readonly #shares = new Int32Array(32);

  constructor(shape: Shape, weights: Weights) {
    this.#shape = shape;
    this.#weights = weights;
    this.#links = this.#links.map((_, link) => this.#costOf(link >> 6, link & FACE));
    this.#parents = shape.parents.map(setOf);
  }

  /** The score of a board, whose children are then quick to score. */
  read(board: Board): number {
    for (let place = 0; place <= this.#shape.packPlace; place++)
      this.#shares[place] = this.#shareOf(board, place);
    return this.#total(board, 0);
  }

  /** The score of a board that was loaded from the one last read. */
  after(board: Board): number {
    const { changed } = board;
    return this.#total(board, (changed >> HOME) & 1 ? -1 : changed);
  }

  #total(board: Board, changed: number): number {
    const { piles, cells, cellPlace, packPlace } = this.#shape;
    const weights = this.#weights;
    let score = weights.card * board.cardsLeft;
    let room = cells - board.sizeOf(cellPlace);
    for (let place = 0; place <= packPlace; place++) {
      score += (changed >> place) & 1 ? this.#shareOf(board, place) : this.#shares[place]!;
      if (place < piles && board.sizeOf(place) === 0) room++;
    }
    return score + (room === 0 ? weights.noRoom : room === 1 ? weights.littleRoom : 0);
  }

  #costOf(under: number, card: number): number {
    const weights = this.#weights;
    const link = this.#shape.links[under * 64 + card];
    const rank = rankOf(card);
    if (link === IN_ORDER) return 0;
    if (link === FITS) return weights.offSuit;
    if (under === 0)
      return rank === KING
        ? weights.kingBase
        : weights.base + ((weights.lowBase * Math.abs(KING - rank)) >> FINE);
    const onKing = rank === KING ? weights.kingOnCard : 0;
    return (rankOf(under) > rank ? weights.breakDown : weights.breakUp) + onKing;
  }

  #shareOf(board: Board, place: number): number {
    const shape = this.#shape;
    if (place < shape.piles) return this.#pile(board, place);
    if (place === shape.reservePlace) return this.#weights.reserve * board.sizeOf(place);
    if (place === shape.packPlace) return this.#pack(board);
    let score = 0;
    for (let at = board.starts[place]!; at < board.starts[place + 1]!; at++)
      score += this.#weights.cell + ((this.#weights.waitInCell * waitOf(board, board.cards[at]!)) >> FINE);
    return score;
  }

  #pile(board: Board, pile: number): number {
    const { cards, starts } = board;
    const { links, goal } = this.#shape;
    const weights = this.#weights;
    const costs = this.#links;
    const parents = this.#parents;
    const end = starts[pile + 1]!;
    let score = 0;
    let fine = 0;
    let under = 0;
    let lowest = BLANK;
    let runs = 0;
    let faceDown = 0;
    // What each further run costs, for the wanted cards that it buries.
    let burial = 0;
    const below = this.#below;
    below.clear();
    for (let at = starts[pile]!; at < end; at++) {
      const card = cards[at]! & FACE;
      const rank = rankOf(card);
      score += costs[under * 64 + card]!;
      if (card !== BLANK) {
        const isOverSuit = below.hasLowerOfSuit(card);
        if (links[under * 64 + card] === IN_ORDER)
          fine += isOverSuit ? weights.runOverSuit : rank > lowest ? weights.runOverLower : 0;
        else {
          score += burial + (isOverSuit ? weights.overSuit : rank > lowest ? weights.overLower : 0);
          if (below.meets(parents[card]!)) score += weights.overParent;
          fine += weights.overRun * Math.min(MOST_BURIED, runs++) + weights.overFaceDown * faceDown;
        }
        below.add(card);
        if (rank < lowest) lowest = rank;
        if (goal === 'cards') {
          const wait = waitOf(board, card);
          burial += wait === 0 ? weights.overNext : wait === 1 ? weights.overSecond : 0;
        }
      }
      if (cards[at]! >= FACE_DOWN) faceDown++;
      under = card;
    }
    if (under !== 0 && rankOf(under) < 3) score += weights.lowTop >> (rankOf(under) - 1);
    if (board.isDealtOn(pile)) {
      const coming = cards[starts[this.#shape.packPlace]! + pile]!;
      if (coming !== BLANK) score += (weights.foresight * costs[under * 64 + coming]!) >> 6;
    }
    return score + weights.faceDown * faceDown + (fine >> FINE);
  }

  /** A waste that will not come round again is a pile of sorts. */
  #pack(board: Board): number {
    const { cards, starts, heights, waste } = board;
    const { packPlace, isEndless, draw } = this.#shape;
    const weights = this.#weights;
    const start = starts[packPlace]!;
    let fine = 0;
    if (draw > 0 && !isEndless) {
      const below = this.#below;
      below.clear();
      let burial = 0;
      for (let at = start; at < start + waste; at++) {
        const card = cards[at]!;
        if (card === BLANK) continue;
        const wait = waitOf(board, card);
        fine += burial + weights.lowInWaste * (KING - rankOf(card));
        if (below.hasLowerOfSuit(card)) fine += weights.wasteOverSuit << FINE;
        below.add(card);
        if (wait <= 1) burial += weights.wasteOverNext >> wait;
      }
    }
    let least = KING;
    let sum = 0;
    for (const height of heights) {
      least = Math.min(least, height);
      sum += height;
    }
    fine += weights.ahead * (sum - least * heights.length);
    return weights.pack * board.sizeOf(packPlace) + (fine >> FINE);
  }
}

/** How many cards must go home before this one, by the foundation that is nearest to it. */
export function waitOf(board: Board, card: number): number {
  const { heights } = board;
  const { copies } = board.shape;
  let home = suitOf(card) * copies;
  if (heights.length === 0) return 0;
  for (const last = home + copies - 1; home < last && heights[home]! >= rankOf(card);) home++;
  return rankOf(card) - 1 - heights[home]!;
}
