import { likenessOf, reaching, type AimQuestion } from '../core/aim';
import { applyMoves } from '../core/moves';
import type { Position } from '../core/position';
import type { Answer, Question } from '../core/question';
import { replay } from '../core/replay';
import { isSameMove, type Line, type Move, type Rules } from '../core/rules';
import { aimOf, lengthOf, startOf, tokensIn, type Puzzle } from '../play/puzzle';

/** Resolves to nothing if the solver could not be kept alive. */
export type AskSolver = (question: Question | AimQuestion) => Promise<Answer | undefined>;

/** Where some moves leave a puzzle. While it is `open`, `plan` is a way to the goal. */
export type Standing =
  | { readonly kind: 'open'; readonly plan: readonly Move[] }
  | { readonly kind: 'solved' | 'wrong' | 'unknown' };

const FIND_MS = 10_000;

/** Says whether a puzzle's goal is met, still within reach, or out of it. Any line counts, not only the stored one. */
export class Judge {
  readonly start: Position;
  readonly solution: readonly Move[];
  readonly #rules: Rules;
  readonly #puzzle: Puzzle;
  readonly #ask: AskSolver;
  /** Whole solutions, from the start. A player who keeps to one needs no search. */
  readonly #solutions: (readonly Move[])[];

  constructor(rules: Rules, puzzle: Puzzle, ask: AskSolver) {
    this.#rules = rules;
    this.#puzzle = puzzle;
    this.#ask = ask;
    this.start = startOf(rules, puzzle);
    this.solution = replay(rules, this.start, tokensIn(puzzle.line)).moves;
    this.#solutions = [this.solution];
  }

  /** Nothing if it takes a search to tell. */
  atOnce({ moves, positions }: Line): Standing | undefined {
    const [aim, position = []] = [aimOf(this.#puzzle), positions.at(-1)];
    const left = lengthOf(this.#puzzle) - moves.length;
    if (aim && left >= 0 && reaching(this.#rules, aim, this.start)(position)) return { kind: 'solved' };
    if (aim === 'longest-chain' && moves.some(({ kind }) => kind === 'stock')) return { kind: 'wrong' };
    if (left > 0) {
      const followed = this.#solutions.find((line) =>
        moves.every((move, at) => line[at] && isSameMove(move, line[at])),
      );
      return followed && { kind: 'open', plan: followed.slice(moves.length) };
    }
    if (aim) return { kind: 'wrong' };
    const answered = applyMoves(this.#rules, this.start, this.solution.slice(0, 1));
    if (likenessOf(position) === likenessOf(answered) || this.#rules.isWon(position))
      return { kind: 'solved' };
    return this.#puzzle.goal === 'only-move' ? { kind: 'wrong' } : undefined;
  }

  async bySearch({ moves, positions }: Line): Promise<Standing> {
    const [aim, position = []] = [aimOf(this.#puzzle), positions.at(-1)];
    const answer = await this.#ask(
      this.#puzzle.goal === 'keep-winnable'
        ? { position, findMs: FIND_MS, shortenMs: 0 }
        : { position, aim: aim ?? 'win', within: this.solution.length - moves.length },
    );
    if (answer?.verdict !== 'winnable')
      return { kind: answer?.verdict === 'unwinnable' ? 'wrong' : 'unknown' };
    if (!aim) return { kind: 'solved' };
    const { moves: plan } = replay(this.#rules, position, answer.moves);
    this.#solutions.push([...moves, ...plan]);
    return { kind: 'open', plan };
  }
}
