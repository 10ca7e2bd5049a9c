import { KING } from '../../core/card';
import type { Board } from './board';
import { BLANK, FACE, FACE_DOWN, IN_ORDER, rankOf, suitOf, type Shape } from './shape';

const NOWHERE = 255;

/** Where any group may be lifted and each card has no twin, a table is often lost long before its moves run out. */
export const canKnot = ({ liftsAny, copies, cells, draw, givesBack, goal, wraps }: Shape): boolean =>
  liftsAny && copies === 1 && cells === 0 && draw === 0 && !givesBack && !wraps && goal !== 'order';

/**
 * Plays a board by easier rules, in which a card that has once been uncovered stays so, one gap holds any number of
 * cards, and an unseen card is whichever is wanted. What cannot be won so cannot be won at all.
 */
export class Knots {
  readonly #board: Board;
  /** By face: where it lies among the board's cards, and whether it can be uncovered. */
  readonly #where = new Uint8Array(64);
  readonly #isBare = new Uint8Array(64);
  /** By where a card lies: its pile, whether it can be lifted, and whether it can leave the card under it. */
  readonly #pileOf = new Uint8Array(64);
  readonly #isUp = new Uint8Array(64);
  readonly #leaves = new Uint8Array(64);
  readonly #heights = new Uint8Array(4);
  /** Cards whose parent lies above them in their own pile. */
  readonly #waiting: number[] = [];
  #hasGap = false;
  #hasShown = false;

  constructor(board: Board) {
    this.#board = board;
  }

  isLost(): boolean {
    const board = this.#board;
    const { shape, cards, starts } = board;
    if (board.sizeOf(shape.reservePlace) > 0) return false;
    this.#waiting.length = 0;
    this.#hasGap = this.#hasShown = false;
    for (let face = 0; face < 64; face++) {
      this.#where[face] = NOWHERE;
      this.#isBare[face] = this.#leaves[face] = 0;
    }
    for (let place = 0; place <= shape.packPlace; place++)
      for (let at = starts[place]!; at < starts[place + 1]!; at++) {
        this.#where[cards[at]! & FACE] = at;
        this.#pileOf[at] = place;
        this.#isUp[at] = cards[at]! < FACE_DOWN ? 1 : 0;
      }
    for (let suit = 0; suit < 4; suit++)
      this.#heights[suit] = shape.goal === 'cards' ? board.leastHome(suit) : 0;
    for (let at = starts[shape.packPlace]!; at < board.cardsLeft; at++) this.#uncover(at);
    for (let pile = 0; pile < shape.piles; pile++)
      if (board.sizeOf(pile) > 0) this.#uncover(starts[pile + 1]! - 1);
      else this.#openGap();
    if (shape.goal === 'runs') for (let suit = 0; suit < 4; suit++) if (this.#finishRun(suit)) suit = -1;
    return this.#heights.some(isShort);
  }

  #uncover(at: number): void {
    const face = this.#board.cards[at]! & FACE;
    this.#isUp[at] = 1;
    if (face === BLANK) this.#showUnseen();
    else this.#bare(face);
    this.#try(at);
  }

  #showUnseen(): void {
    if (this.#hasShown) return;
    this.#hasShown = true;
    for (let face = 0; face < 64; face++) {
      const rank = rankOf(face);
      const isHome = this.#board.shape.goal === 'cards' && rank <= this.#board.leastHome(suitOf(face));
      if (rank >= 1 && rank <= KING && this.#where[face] === NOWHERE && !isHome) this.#bare(face);
    }
  }

  #bare(face: number): void {
    const { shape } = this.#board;
    this.#isBare[face] = 1;
    for (const child of shape.children[face]!) this.#try(this.#where[child]!);
    if (shape.goal !== 'cards') return;
    const suit = suitOf(face);
    for (let next; this.#isBare[(next = (suit << 4) + this.#heights[suit]! + 1)];) {
      this.#heights[suit]!++;
      this.#leave(this.#where[next]!);
    }
  }

  #try(at: number): void {
    if (at === NOWHERE || this.#leaves[at] || !this.#isUp[at]) return;
    const { shape, cards } = this.#board;
    const face = cards[at]! & FACE;
    if (face === BLANK || (this.#hasGap && (shape.gapRank || rankOf(face)) === rankOf(face))) {
      this.#leave(at);
      return;
    }
    for (const parent of shape.parents[face]!) {
      if (!this.#isBare[parent]) continue;
      if (this.#isRiding(this.#where[parent]!, at)) {
        if (!this.#waiting.includes(at)) this.#waiting.push(at);
      } else this.#leave(at);
    }
  }

  /** Whether one card goes wherever another does. */
  #isRiding(upper: number, lower: number): boolean {
    const pile = this.#pileOf[lower]!;
    if (upper === NOWHERE || upper < lower || this.#pileOf[upper] !== pile || pile >= this.#board.shape.piles)
      return false;
    for (let at = lower + 1; at <= upper; at++) if (this.#leaves[at]) return false;
    return true;
  }

  #leave(at: number): void {
    if (at === NOWHERE || this.#leaves[at]) return;
    const pile = this.#pileOf[at]!;
    this.#leaves[at] = 1;
    if (pile >= this.#board.shape.piles) return;
    if (at > this.#board.starts[pile]!) this.#uncover(at - 1);
    else this.#openGap();
    for (const other of this.#waiting) if (this.#pileOf[other] === pile) this.#try(other);
  }

  #openGap(): void {
    if (this.#hasGap) return;
    this.#hasGap = true;
    for (let at = 0; at < this.#board.cardsLeft; at++) this.#try(at);
  }

  /** Whether a suit's run, which was not yet finished, now is. A card that is nowhere is unseen, or has gone already. */
  #finishRun(suit: number): boolean {
    const { shape, cards } = this.#board;
    if (this.#heights[suit] === KING) return false;
    for (let rank = 1; rank < KING; rank++) {
      const face = (suit << 4) | rank;
      const at = this.#where[face]!;
      if (at === NOWHERE) continue;
      const isPlaced =
        at > this.#board.starts[this.#pileOf[at]!]! &&
        shape.links[(cards[at - 1]! & FACE) * 64 + face] === IN_ORDER;
      const mayBePlaced = at > 0 && (cards[at - 1]! & FACE) === BLANK;
      if ((!isPlaced && !mayBePlaced && !this.#leaves[at]) || (rank === 1 && !this.#isBare[face]))
        return false;
    }
    this.#heights[suit] = KING;
    // The cards that could lie on a finished run's have gone with it, unless they are of another suit.
    for (let rank = 1; rank <= KING; rank++) this.#leave(this.#where[(suit << 4) | rank]!);
    return true;
  }
}

const isShort = (height: number): boolean => height < KING;
