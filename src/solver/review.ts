import { dealPosition } from '../core/deal';
import type { Position } from '../core/position';
import { replay } from '../core/replay';
import type { Game } from '../games/catalogue';
import { Analysis, type Note } from '../core/analysis';
import { PAR_SLICES, type Question, type ReviewQuestion } from '../core/question';
import { checkedLine, solve, strategyOf, type Limits } from './solve';
import type { Prover } from './strategy';

type Effort = Omit<Question, 'position'>;

/** For the few positions that say where a game was lost, for the deal, and for each of the rest. */
const TO_JUDGE: Effort = { findMs: 3000, shortenMs: 0 };
const FOR_PAR: Effort = { findMs: 10_000, shortenMs: 20_000, shortenSlices: PAR_SLICES };
const IN_PASSING: Effort = { findMs: 250, shortenMs: 60 };

/** A proof ends by itself, so this is only a backstop. */
const PROOF_MS = 30_000;

type Notes<Result = void> = Generator<Note | undefined, Result>;

class Reviewer {
  readonly #game: Game;
  readonly #limits: Limits;
  readonly #positions: readonly Position[];
  readonly #analysis: Analysis;

  constructor(game: Game, { deal, moves, known }: ReviewQuestion, limits: Limits) {
    this.#game = game;
    this.#limits = limits;
    this.#positions = replay(game.rules, dealPosition(game.rules, deal), moves).positions;
    this.#analysis = new Analysis(moves, known);
  }

  /** Whatever follows a lost position is lost, so the search for the last winnable one can halve. */
  *findTurningPoint(): Notes {
    const analysis = this.#analysis;
    let beyond = this.#positions.length;
    for (let at = beyond - 1; at > analysis.lastWinnable; at = (analysis.lastWinnable + beyond) >> 1) {
      if (!analysis.noteAt(at) && at < analysis.firstLost) yield* this.#examine(at, TO_JUDGE, false);
      if (at > analysis.lastWinnable) beyond = at;
    }
  }

  /** From the end, so that each position starts with a win in hand: the player's move, and then the best known. */
  *workBackwards(): Notes {
    const analysis = this.#analysis;
    const prove = strategyOf(this.#game, this.#at(0)).prover?.(this.#at(0), this.#limits.mostBytes);
    if (!prove && analysis.firstLost > 0 && !analysis.noteAt(0)?.done) yield* this.#examine(0, FOR_PAR, true);
    for (let at = Math.min(this.#positions.length, analysis.firstLost) - 1; at >= 0; at--) {
      const note = analysis.noteAt(at);
      const isProvable = (): boolean => prove !== undefined && at <= analysis.lastWinnable;
      if (!isProvable() && !note?.done) yield* this.#examine(at, IN_PASSING, true);
      if (prove && isProvable() && !note?.optimal) yield* this.#prove(at, prove);
    }
  }

  *#examine(at: number, effort: Effort, done: boolean): Notes {
    const solving = solve(this.#game, { position: this.#at(at), ...effort }, this.#limits);
    let step = solving.next();
    for (; !step.done; step = solving.next()) yield undefined;
    const { verdict, moves } = step.value;
    const hasWin = at <= this.#analysis.lastWinnable;
    if (hasWin && verdict === 'unwinnable')
      throw new Error('The solver called a position lost that has a win.');
    if (verdict === 'winnable' || hasWin) yield* this.#noteWin(at, moves, { done });
    else yield this.#add({ at, verdict, line: [], optimal: false, done });
  }

  *#prove(at: number, prove: Prover): Notes {
    const { now } = this.#limits;
    const position = this.#at(at);
    const search = prove(position, this.#analysis.movesLeft(at));
    let step = search.next();
    for (const end = now() + PROOF_MS; !step.done && now() < end; step = search.next()) yield undefined;
    const shorter = step.value ? checkedLine(this.#game.rules, position, step.value) : [];
    yield* this.#noteWin(at, shorter, { optimal: step.done === true, done: true });
  }

  /** Keeps a line if it is the shortest yet, and passes it on for as long as the player made the same moves. */
  *#noteWin(start: number, line: readonly string[], state: Partial<Note>): Notes {
    const analysis = this.#analysis;
    const noted = (at: number): Note => ({
      ...(analysis.noteAt(at) ?? { at, line: [], optimal: false, done: false }),
      verdict: 'winnable',
    });
    let shared = 0;
    while (shared < line.length && line[shared] === analysis.moves[start + shared]) shared++;
    const rest = line.slice(shared);
    if (rest.length > 0 && rest.length < analysis.movesLeft(start + shared))
      yield this.#add({ ...noted(start + shared), line: rest });
    yield this.#add({ ...noted(start), ...state });
  }

  #add(note: Note): Note {
    this.#analysis.add(note);
    return note;
  }

  #at(moves: number): Position {
    return this.#positions[moves] ?? [];
  }
}

/** Goes over a legal line of moves, yielding each note as it is made, and nothing every few milliseconds. */
export function* review(game: Game, question: ReviewQuestion, limits: Limits): Notes<undefined> {
  const reviewer = new Reviewer(game, question, limits);
  yield* reviewer.findTurningPoint();
  yield* reviewer.workBackwards();
}
