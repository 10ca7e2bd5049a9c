import { KING } from '../../core/card';
import { stockOf, type Position } from '../../core/position';
import type { Move } from '../../core/rules';
import {
  ALL_HOME,
  autoplayRank,
  cardOf,
  cardsAway,
  heightOf,
  LOWEST_KING,
  ones,
  rankOf,
  suitOf,
} from '../cards';
import { scatter, type Children, type CostedSpace } from '../search/space';
import { Board, PILES, TO_HOME, TO_PILE } from './board';
import { isDeadEnd } from './dead-end';
import { Scorer } from './score';
import { spellOut } from './spell-out';
import type { Weights } from './weights';

/** A move's higher bits count the uses of the stock that come before it, and say whether one turns the waste over. */
const USE = 256;
const RECYCLE = 256 * USE;
const ALL_KINDS = (4 << LOWEST_KING) - 4;
/** The one move from a table that the forced moves have cleared. */
const NOTHING = USE;

/**
 * Klondike, where one move fetches any card that the stock can reach. With a `limit` it plays as the game's
 * autoplay does, and counts moves. Without one it keeps every way to win, so that running out of them is a proof.
 * With limited passes, a proof's states that share a hash do not play alike, and `reserveOf` tells them apart.
 */
export class KlondikeSpace implements CostedSpace {
  readonly words = 11;
  readonly bytes = 0;
  readonly #position: Position;
  readonly #draw: 1 | 3;
  readonly #isProof: boolean;
  readonly #passesLeft: number;
  /** When every card of the pack is always at hand, there is no call to take one before it is wanted. */
  readonly #isAtHand: boolean;
  readonly #mostDetours: number;
  readonly #board: Board;
  readonly #scorer: Scorer;
  readonly #start = new Int32Array(this.words);
  readonly #inPack = new Uint8Array(32);
  #played: number[] | undefined;

  constructor(position: Position, draw: 1 | 3, weights: Weights, limit = Infinity) {
    this.#position = position;
    this.#draw = draw;
    this.#isProof = limit === Infinity;
    this.#passesLeft = stockOf(position)?.passesLeft ?? 0;
    this.#isAtHand = this.#isProof && draw === 1 && this.#passesLeft === Infinity;
    this.#mostDetours = limit - 1 - cardsAway(position);
    this.#board = new Board(position);
    this.#scorer = new Scorer(this.#board, draw, weights);
    this.#save(this.#start, 0);
  }

  /** Only for the position that the space was made for. */
  pack(_: Position, into: Int32Array, at: number): void {
    this.apply(this.#start, 0, NOTHING, into, at);
  }

  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    this.#load(states, at);
    this.#play(move);
    this.#save(into, intoAt);
  }

  expand(states: Int32Array, at: number, children: Children): void {
    const board = this.#board;
    this.#load(states, at);
    children.count = 0;
    if (board.homes === ALL_HOME) children.add(NOTHING, 0);
    else if (this.#isProof && this.#isDeadEnd()) return;
    const placeable = board.placeable();
    const uncovered = board.uncovered();
    let movers = 0;
    for (let pile = 0; pile < PILES; pile++) {
      const height = board.heightOfPile(pile);
      const head = height > 0 ? board.dealt[pile]![height - 1]! : 0;
      if (head === 0 || (height === 1 && rankOf(head) === KING)) continue;
      movers |= 1 << (head >> 1);
      if ((placeable >> (head >> 1)) & 1) children.add(head | TO_PILE, 0);
    }
    let leavers = 0;
    for (let suit = 0; suit < 4; suit++) {
      const next = board.nextOf(suit);
      let leaver = next;
      while (this.#isAtHand && board.isInPack(leaver)) leaver = cardOf(rankOf(leaver) + 1, suit);
      if (!board.isShown(leaver)) continue;
      leavers |= 1 << (leaver >> 1);
      if ((uncovered >> (leaver >> 1)) & 1) children.add(next | TO_HOME, 0);
    }
    if (!this.#isAtHand) movers |= this.#listPack(children, placeable);
    this.#listWanted(children, (movers << 2) | leavers);
    // A proof mostly has to see every state, so the score of the one that a move comes from will do.
    if (this.#isProof) children.scores.fill(this.#scorer.score(), 0, children.count);
    else this.#scoreAll(states, at, children);
  }

  spellOut(line: readonly number[]): Move[] {
    const played = (this.#played = []);
    this.#load(this.#start, 0);
    for (const move of [NOTHING, ...line]) this.#play(move);
    this.#played = undefined;
    return spellOut(this.#position, this.#draw, played);
  }

  /**
   * How early a state is in its limited passes, from 1 up. Of a proof's states that share a hash, the earlier can do
   * all that the later can.
   */
  reserveOf(states: Int32Array, at: number): number {
    this.#load(states, at);
    const { recycles, inPack, turned } = this.#board;
    return 1 + 32 * (this.#passesLeft - recycles) + ones(inPack) - turned;
  }

  #isDeadEnd(): boolean {
    return this.#board.recycles === this.#passesLeft && isDeadEnd(this.#board, this.#draw);
  }

  /** Lists the moves of the cards that the stock can reach, and returns their kinds. */
  #listPack(children: Children, placeable: number): number {
    const board = this.#board;
    const cards = this.#inPack;
    const { turned: start, homes } = board;
    let count = 0;
    for (let left = board.inPack; left !== 0; left &= left - 1)
      cards[count++] = board.pack[31 - Math.clz32(left & -left)]!;
    let kinds = 0;
    // The last pass has no start to come back to.
    let visited = board.recycles === this.#passesLeft && start > 0 ? 1 : 0;
    const recycle = this.#passesLeft === Infinity ? 0 : RECYCLE;
    for (let turned = start, uses = 0; !((visited >> turned) & 1); uses += USE) {
      visited |= 1 << turned;
      if (turned === 0 && uses > 0) uses += recycle;
      const card = turned > 0 ? cards[turned - 1]! : 0;
      turned = turned === count ? 0 : Math.min(count, turned + this.#draw);
      if (card === 0) continue;
      kinds |= 1 << (card >> 1);
      const isNext = rankOf(card) === heightOf(homes, suitOf(card)) + 1;
      if (isNext) children.add(card | TO_HOME | uses, 0);
      // Autoplay would not let the player get past this card, and nothing is gained by getting past it.
      if (isNext && this.#draw === 1 && this.#isSafe(card)) break;
      if ((placeable >> (card >> 1)) & 1) children.add(card | TO_PILE | uses, 0);
    }
    return kinds;
  }

  /**
   * Lists the moves back from the foundations, and from a pack that is at hand. Such a move can always wait until
   * its card is wanted: to hold another, to free its twin, or to uncover one that is wanted.
   */
  #listWanted(children: Children, needed: number): void {
    const board = this.#board;
    const lacking = ~board.uncovered() & ALL_KINDS;
    const placeable = board.placeable();
    let wanted = needed & lacking;
    for (let left = wanted; left !== 0;) {
      const kind = 31 - Math.clz32(left & -left);
      let placed = 0;
      for (let card = 2 * kind; card < 2 * kind + 2; card++) {
        const suit = suitOf(card);
        const height = heightOf(board.homes, suit);
        let first = this.#isAtHand && board.isInPack(card) ? card : 0;
        if (first !== 0) placed |= 1 << kind;
        for (let rank = rankOf(card); rank <= height; rank++)
          placed |= 1 << ((first = cardOf(rank, suit)) >> 1);
        if ((placeable >> (first >> 1)) & 1 && first !== 0) children.add(first | TO_PILE, 0);
      }
      wanted |= (placed << 2) & lacking;
      left = wanted & (-2 << kind);
    }
  }

  #scoreAll(states: Int32Array, at: number, children: Children): void {
    const { count, moves } = children;
    children.count = 0;
    for (let child = 0; child < count; child++) {
      const move = moves[child]!;
      this.#load(states, at);
      this.#play(move);
      if (this.#board.detours <= this.#mostDetours && !this.#isDeadEnd())
        children.add(move, this.#scorer.score());
    }
  }

  #play(move: number): void {
    const board = this.#board;
    if (move !== NOTHING) {
      board.detours += (move % RECYCLE) >> 8;
      board.recycles += move >> 16;
      this.#move(move % USE);
    }
    for (let suit = 0; suit < 4; suit++) {
      const card = board.nextOf(suit);
      if (card === 0 || !this.#isForced(card)) continue;
      this.#move(card | TO_HOME);
      suit = -1;
    }
  }

  #move(move: number): void {
    this.#board.move(move);
    this.#played?.push(move);
  }

  /** Whether the piles have no use for a suit's next card. */
  #isSafe(card: number): boolean {
    const { homes } = this.#board;
    const suit = suitOf(card);
    const rank = rankOf(card);
    // Cards may come back from the foundations, so a proof needs a stricter test than autoplay's in one respect.
    return this.#isProof
      ? Math.min(heightOf(homes, suit ^ 2), heightOf(homes, suit ^ 3), heightOf(homes, suit ^ 1) + 1) >=
          rank - 2
      : autoplayRank(homes, suit) === rank;
  }

  /** Whether a suit's next card goes home by itself. */
  #isForced(card: number): boolean {
    const board = this.#board;
    if (!this.#isSafe(card)) return false;
    if (board.isShown(card)) return ((board.uncovered() >> (card >> 1)) & 1) === 1;
    return this.#draw === 1 && (this.#isAtHand ? board.isInPack(card) : board.isOnWaste(card));
  }

  #load(states: Int32Array, at: number): void {
    const board = this.#board;
    board.heights = states[at + 2]!;
    board.homes = states[at + 3]!;
    board.inPack = states[at + 4]!;
    board.turned = states[at + 5]! & 31;
    board.recycles = states[at + 5]! >> 5;
    board.shown0 = states[at + 6]!;
    board.shown1 = states[at + 7]!;
    board.heads0 = states[at + 8]!;
    board.heads1 = states[at + 9]!;
    board.detours = states[at + 10]!;
  }

  #save(into: Int32Array, at: number): void {
    const board = this.#board;
    const { heights, homes, inPack, turned } = board;
    const moment = turned | (board.recycles << 5);
    // From these places in a pass, the same cards can be reached as from its start.
    const playsAsStart = this.#isProof && (turned % this.#draw === 0 || turned === ones(inPack));
    const pack = scatter(inPack | ((playsAsStart ? 0 : this.#isProof ? turned : moment) << 24));
    const table = scatter(scatter(heights) + homes);
    into[at] = scatter(pack + table);
    into[at + 1] = pack ^ scatter(scatter(homes) + heights);
    into[at + 2] = heights;
    into[at + 3] = homes;
    into[at + 4] = inPack;
    into[at + 5] = moment;
    into[at + 6] = board.shown0;
    into[at + 7] = board.shown1;
    into[at + 8] = board.heads0;
    into[at + 9] = board.heads1;
    into[at + 10] = board.detours;
  }
}
