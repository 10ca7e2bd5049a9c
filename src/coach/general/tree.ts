import type { Position } from '../../core/position';
import { FIRST_WEIGHTS } from '../../games/tuning';
import { Board, NOTHING_SHOWN } from '../../solver/general/board';
import { Moves, type Breadth } from '../../solver/general/moves';
import { Scorer } from '../../solver/general/score';
import { BLANK, depthOf, HOME, type Shape } from '../../solver/general/shape';
import { sourceOf, STOCK_MOVE, targetOf, withRoom } from '../../solver/search/space';
import { Frontier, ranked } from '../frontier';

/* A node is a board's words, and then these. */
const PARENT = 0;
const MOVE = 1;
const SCORE = 2;
const EFFORT = 3;
const SHOWS = 4;
const DRAWS = 5;
const EXTRA = 6;

/** In quarters of a move. Every card must go home in the end, so that is hardly an extra one. */
const EFFORTS = { move: 4, home: 1, draw: 2, takeBack: 80 };
/** More children than any board has. */
const SPARE = 1024;

/** The boards that can be reached without seeing a new card, the most promising first, and those that show one. */
export class Tree {
  readonly board: Board;
  size = 0;
  /** Ranked nodes, by the place that shows a card: at once, or for the pack when the stock is next used. */
  readonly endings = new Map<number, number[]>();
  win: number | undefined;
  tidiest = 0;
  isExhausted = false;
  /** Whether one move would turn a card. */
  hasPlainTurn = false;
  readonly #frontier = new Frontier();
  readonly #movesBy = { promising: new Moves('promising'), all: new Moves('all') };
  #moves = this.#movesBy.promising;
  readonly #scorer: Scorer;
  readonly #stride: number;
  #nodes: Int32Array = new Int32Array(0);
  #mostNodes = 0;

  constructor(shape: Shape) {
    this.board = new Board(shape);
    this.#scorer = new Scorer(shape, FIRST_WEIGHTS);
    this.#stride = this.board.words.length + EXTRA;
  }

  /** Node 0 is the position, after its safe moves if it `playsSafe`. */
  plant(position: Position, playsSafe: boolean, mostNodes: number): void {
    const { board } = this;
    [this.size, this.tidiest, this.win, this.#mostNodes] = [0, 0, undefined, mostNodes];
    this.isExhausted = this.hasPlainTurn = false;
    this.endings.clear();
    this.#frontier.reset(mostNodes + 2 * SPARE);
    board.lay(position);
    if (playsSafe) board.playSafeMoves();
    this.#scorer.read(board);
    this.#add(-1, 0, 0, 0);
  }

  /** To so many nodes, and beyond them for as long as it has no ending. */
  grow(nodes: number, breadth: Breadth): void {
    this.#moves = this.#movesBy[breadth];
    while (this.win === undefined && this.size < (this.endings.size > 0 ? nodes : this.#mostNodes)) {
      const node = this.#frontier.pop();
      this.isExhausted = node < 0;
      if (this.isExhausted) return;
      this.#expand(node);
    }
  }

  /** A search likes gaps, so it may never have filled those that hold up the stock. */
  fillGaps(): void {
    const { shape } = this.board;
    if (
      !shape.needsFullPiles ||
      this.endings.has(shape.packPlace) ||
      this.board.sizeOf(shape.packPlace) === 0
    )
      return;
    for (let node = this.tidiest; !this.endings.has(shape.packPlace);) {
      const { board } = this;
      const moves = this.#movesFrom(node).filter(
        (move) => targetOf(move) < shape.piles && board.sizeOf(targetOf(move)) === 0 && depthOf(move) > 0,
      );
      const children = moves
        .map((move) => this.#child(node, move, true))
        .filter((child) => !this.shows(child));
      if (children.length === 0) return;
      node = children.reduce((best, child) =>
        this.#part(child, SCORE) < this.#part(best, SCORE) ? child : best,
      );
    }
  }

  load(node: number): void {
    this.board.load(this.#nodes, node * this.#stride);
  }

  shows(node: number): boolean {
    return this.#part(node, SHOWS) === 1;
  }

  /** In moves. */
  effortOf(node: number): number {
    return this.#part(node, EFFORT) / EFFORTS.move;
  }

  usesStock(node: number): boolean {
    return !this.shows(node) || this.#part(node, DRAWS) > 0;
  }

  lineTo(node: number): number[] {
    const line: number[] = [];
    for (let at = node; at > 0; at = this.#part(at, PARENT)) line.push(this.#part(at, MOVE));
    return line.reverse();
  }

  #part(node: number, part: number): number {
    return this.#nodes[(node + 1) * this.#stride - EXTRA + part]!;
  }

  #movesFrom(node: number): Int32Array {
    this.load(node);
    this.#moves.find(this.board);
    this.#scorer.read(this.board);
    return this.#moves.list.subarray(0, this.#moves.count);
  }

  #expand(node: number): void {
    const moves = this.#movesFrom(node);
    const drawsBlank = this.#drawsBlank();
    for (const move of moves) if (move !== STOCK_MOVE || !drawsBlank) this.#child(node, move, false);
  }

  #drawsBlank(): boolean {
    return this.board.topOf(this.board.shape.packPlace) === BLANK;
  }

  #child(parent: number, move: number, isWanted: boolean): number {
    const { board } = this;
    const { packPlace, isEndless } = board.shape;
    this.load(parent);
    const draws =
      move === STOCK_MOVE ? 1 : sourceOf(move) === packPlace && isEndless ? board.usesTo(depthOf(move)) : 0;
    const effort =
      sourceOf(move) === HOME ? EFFORTS.takeBack : targetOf(move) === HOME ? EFFORTS.home : EFFORTS.move;
    board.play(move);
    return this.#add(
      parent,
      move,
      this.#part(parent, EFFORT) + effort + EFFORTS.draw * draws,
      this.#part(parent, DRAWS) + draws,
      isWanted,
    );
  }

  /** Adds the board as a node, unless it has been met by as short a way. */
  #add(parent: number, move: number, effort: number, draws: number, isWanted = false): number {
    const { board } = this;
    const node = this.size;
    const nodes = (this.#nodes = withRoom(this.#nodes, (node + 1) * this.#stride));
    const at = (node + 1) * this.#stride - EXTRA;
    board.save(nodes, node * this.#stride);
    if (!this.#frontier.meets(board.words[0]! + board.waste, effort) && !isWanted) return -1;
    const score = this.#scorer.after(board);
    const shows = board.shown !== NOTHING_SHOWN;
    const priority = score + ((FIRST_WEIGHTS.move * effort) >> 2);
    this.size++;
    nodes[at + PARENT] = parent;
    nodes[at + MOVE] = move;
    nodes[at + SCORE] = score;
    nodes[at + EFFORT] = effort;
    nodes[at + SHOWS] = Number(shows);
    nodes[at + DRAWS] = draws;
    if (shows) {
      this.hasPlainTurn ||= parent === 0 && draws === 0 && targetOf(move) !== HOME;
      this.#end(board.shown, priority, node);
      return node;
    }
    if (board.isWon()) this.win ??= node;
    if (score < this.#part(this.tidiest, SCORE)) this.tidiest = node;
    if (this.#drawsBlank() && board.mayUseStock()) this.#end(board.shape.packPlace, priority, node);
    this.#frontier.push(priority, node);
    return node;
  }

  #end(place: number, priority: number, node: number): void {
    const group = this.endings.get(place) ?? [];
    if (group.push(ranked(priority, node)) === 1) this.endings.set(place, group);
  }
}
