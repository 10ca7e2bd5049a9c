import { KING } from '../../core/card';
import { packMove, STOCK_MOVE } from '../search/space';
import type { Board } from './board';
import { BLANK, BROKEN, FACE_DOWN, HOME, IN_ORDER, rankOf } from './shape';

/** `promising` leaves out moves that almost never help. `all` leaves out only those that provably offer nothing new. */
export type Breadth = 'promising' | 'all';

/** The moves from a board. One empty pile stands for all that are alike. */
export class Moves {
  readonly list = new Int32Array(1024);
  count = 0;
  /** False once a move has been left out that might have been needed. */
  isComplete: boolean;
  readonly #all: boolean;
  /** A bit for each pile, by the rank that its top card takes. */
  readonly #takers = new Int32Array(16);
  readonly #tops = new Uint8Array(32);
  #gaps = 0;

  constructor(breadth: Breadth) {
    this.isComplete = this.#all = breadth === 'all';
  }

  find(board: Board): void {
    const { shape, cards, starts } = board;
    const { piles, cellPlace, reservePlace } = shape;
    const takers = this.#takers;
    let empties = 0;
    let spareGaps = 0;
    this.count = this.#gaps = 0;
    for (let rank = 0; rank < takers.length; rank++) takers[rank] = 0;
    for (let pile = 0; pile < piles; pile++) {
      const top = (this.#tops[pile] = board.topOf(pile));
      const child = shape.children[top]![0];
      if (child !== undefined) takers[rankOf(child)]! |= 1 << pile;
      if (top !== 0) continue;
      empties++;
      if (board.isDealtOn(pile) || spareGaps++ === 0) this.#gaps |= 1 << pile;
    }
    const freeCells = shape.cells - board.sizeOf(cellPlace);
    const room = shape.needsRoom ? (freeCells + 1) << (shape.gapRank ? 0 : empties) : shape.cardCount;
    for (let pile = 0; pile < piles; pile++) this.#fromPile(board, pile, room, freeCells);
    for (let at = starts[cellPlace]!; at < starts[cellPlace + 1]!; at++)
      this.#single(board, cellPlace, at - starts[cellPlace]!, cards[at]!, false);
    if (board.sizeOf(reservePlace) > 0)
      this.#single(
        board,
        reservePlace,
        board.sizeOf(reservePlace) - 1,
        board.topOf(reservePlace),
        freeCells > 0,
      );
    this.#fromPack(board, freeCells > 0);
    if (shape.givesBack) this.#fromHome(board, freeCells > 0);
  }

  #fromPile(board: Board, from: number, room: number, freeCells: number): void {
    const { shape, cards, starts } = board;
    const start = starts[from]!;
    const end = starts[from + 1]!;
    if (start === end) return;
    const roomInGap = shape.needsRoom && !shape.gapRank ? room >> 1 : room;
    const isStockDue = board.isDealtOn(0);
    // A run that goes round the corner may come to end in its own parent's like, and then a swap could matter.
    if (shape.wraps && end - start >= (shape.copies > 1 ? KING : 2 * KING)) this.isComplete = false;
    if (board.homeFor(cards[end - 1]!) >= 0) this.#add(from, HOME, end - 1 - start);
    for (let at = end - 1; at >= start && end - at <= room && cards[at]! < FACE_DOWN; at--) {
      const card = cards[at]!;
      const under = at > start ? cards[at - 1]! : 0;
      const splits = under < FACE_DOWN && shape.links[under * 64 + card] === IN_ORDER;
      // Moving part of a run from one card to its like changes nothing, until the card that is uncovered goes home.
      const isIdle = splits && !shape.liftsAny && !shape.needsRoom && board.homeFor(under) < 0;
      const isSwap =
        isIdle && !shape.buildsOutOfOrder && shape.cells === 0 && !isStockDue && shape.goal === 'cards';
      for (
        let piles = isSwap ? 0 : this.#takers[rankOf(card)]! & ~(1 << from);
        piles !== 0;
        piles &= piles - 1
      ) {
        const to = 31 - Math.clz32(piles & -piles);
        const link = shape.links[this.#tops[to]! * 64 + card];
        if (link !== BROKEN && (this.#all || !isIdle || link === IN_ORDER)) this.#add(from, to, at - start);
      }
      const mayFill = this.#all || !isIdle || (at === end - 1 && isStockDue);
      if (
        this.#gaps !== 0 &&
        end - at <= roomInGap &&
        mayFill &&
        (shape.gapRank || rankOf(card)) === rankOf(card)
      )
        for (let gaps = this.#gaps; gaps !== 0; gaps &= gaps - 1) {
          const to = 31 - Math.clz32(gaps & -gaps);
          if (at > start || board.isDealtOn(from) || board.isDealtOn(to)) this.#add(from, to, at - start);
        }
      if (end - at <= freeCells && (board.emptiesCells ? !splits : at === end - 1))
        this.#add(from, shape.cellPlace, at - start);
      if (!splits && !shape.liftsAny) break;
    }
  }

  #fromPack(board: Board, hasCell: boolean): void {
    const { shape, cards, waste } = board;
    const { packPlace } = shape;
    const start = board.starts[packPlace]!;
    const size = board.sizeOf(packPlace);
    if (shape.isEndless && board.topOf(packPlace) !== BLANK) {
      // Going through a known stock loses nothing, so fetching any card that it can reach is one move.
      for (let depth = 0; depth < size; depth++)
        if (board.usesTo(depth) >= 0) this.#single(board, packPlace, depth, cards[start + depth]!, hasCell);
    } else {
      if (waste > 0) this.#single(board, packPlace, waste - 1, cards[start + waste - 1]!, hasCell);
      if (board.mayUseStock()) this.list[this.count++] = STOCK_MOVE;
    }
  }

  #fromHome(board: Board, hasCell: boolean): void {
    const { heights, shape } = board;
    for (let home = 0; home < heights.length; home++) {
      const suit = Math.floor(home / shape.copies);
      const card = (suit << 4) | heights[home]!;
      const exists = home % shape.copies >= shape.copies - shape.copiesOf[suit]!;
      if (exists && heights[home]! > 0) this.#single(board, HOME, card, card, hasCell);
    }
  }

  #single(board: Board, from: number, depth: number, card: number, hasCell: boolean): void {
    const { links, gapRank, cellPlace } = board.shape;
    if (from !== HOME && board.homeFor(card) >= 0) this.#add(from, HOME, depth);
    const gaps = (gapRank || rankOf(card)) === rankOf(card) ? this.#gaps : 0;
    for (let piles = this.#takers[rankOf(card)]! | gaps; piles !== 0; piles &= piles - 1) {
      const to = 31 - Math.clz32(piles & -piles);
      if (this.#tops[to] === 0 || links[this.#tops[to]! * 64 + card] !== BROKEN) this.#add(from, to, depth);
    }
    if (hasCell) this.#add(from, cellPlace, depth);
  }

  #add(from: number, to: number, depth: number): void {
    this.list[this.count++] = packMove(from, to, depth);
  }
}
