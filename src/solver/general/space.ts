import type { Position } from '../../core/position';
import type { Move, Rules } from '../../core/rules';
import type { Weights } from '../../games/tuning';
import { packMove, type Children, type CostedSpace } from '../search/space';
import { straighten } from '../search/straighten';
import { Board } from './board';
import { canKnot, Knots } from './knots';
import { Moves, type Breadth } from './moves';
import { Scorer } from './score';
import { HOME, type Shape } from './shape';
import { spellOut } from './spell-out';

/** The one move from a table that is won. */
const NOTHING = packMove(HOME, HOME, 0);

/** A position, with its game's rules in both their forms. */
export interface Problem {
  readonly rules: Rules;
  readonly shape: Shape;
  readonly position: Position;
}

/** Any game of piles, with each move followed by the safe ones. Without weights it scores nothing, which is far quicker. */
export class GeneralSpace implements CostedSpace {
  readonly words: number;
  readonly bytes = 0;
  readonly moves: Moves;
  /** For the tuner: how many states have been looked at, and the fewest cards that any had left. */
  states = 0;
  fewestCards = Infinity;
  readonly #problem: Problem;
  readonly #board: Board;
  readonly #scorer: Scorer | undefined;
  readonly #knots: Knots | undefined;
  readonly #costOfMove: number;
  readonly #limit: number;

  /** It offers no move that would make a line of `limit` moves or more. */
  constructor(problem: Problem, breadth: Breadth, weights?: Weights, limit = Infinity) {
    this.#problem = problem;
    this.#board = new Board(
      problem.shape,
      breadth === 'all' && problem.shape.isSingleFile && problem.shape.needsRoom,
    );
    this.words = this.#board.words.length;
    this.moves = new Moves(breadth);
    this.#scorer = weights && new Scorer(problem.shape, weights);
    this.#knots = canKnot(problem.shape) ? new Knots(this.#board) : undefined;
    this.#costOfMove = weights?.move ?? 0;
    this.#limit = limit;
  }

  pack(position: Position, into: Int32Array, at: number): void {
    this.#board.lay(position);
    this.#board.playSafeMoves();
    this.#board.save(into, at);
  }

  apply(states: Int32Array, at: number, move: number, into: Int32Array, intoAt: number): void {
    this.#board.load(states, at);
    this.#board.play(move);
    this.#board.save(into, intoAt);
  }

  expand(states: Int32Array, at: number, children: Children): void {
    const [board, scorer, { moves }] = [this.#board, this.#scorer, this];
    const playsHome = board.shape.goal === 'cards';
    children.count = 0;
    board.load(states, at);
    if (board.isWon()) {
      children.add(NOTHING, 0);
      return;
    }
    this.states++;
    this.fewestCards = Math.min(this.fewestCards, board.cardsLeft);
    if (this.#knots?.isLost()) return;
    moves.find(board);
    scorer?.read(board);
    for (let index = 0; index < moves.count; index++) {
      const move = moves.list[index]!;
      if (!scorer) {
        children.add(move, 1);
        continue;
      }
      board.load(states, at);
      board.play(move);
      // A card's one move home is counted from the start.
      const length = board.moves + (playsHome ? board.cardsLeft : 0);
      if (length >= this.#limit) continue;
      children.add(move, board.isWon() ? 0 : 1 + scorer.after(board) + ((this.#costOfMove * length) >> 1));
    }
  }

  spellOut(line: readonly number[]): Move[] {
    const { rules, shape, position } = this.#problem;
    const moves = line.filter((move) => move !== NOTHING);
    const straight = this.#scorer ? moves : straighten(this, position, moves);
    return spellOut(rules, new Board(shape, this.#board.emptiesCells), position, straight);
  }
}
