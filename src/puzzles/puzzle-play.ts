import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import { formatLine, parseMove } from '../core/notation';
import type { Position } from '../core/position';
import type { Line, Move } from '../core/rules';
import { isPointless } from '../core/targets';
import type { Game } from '../games/catalogue';
import type { Guide } from '../play/attempts';
import type { MidEnd } from '../play/mid-end';
import { lengthOf, tokensIn, type Puzzle } from '../play/puzzle';
import type { Change } from '../play/state';
import { failureOf, type Failure } from './failure';
import { Judge, type AskSolver, type Standing } from './judge';
import type { TryLog } from './try-log';

export interface PuzzleParts {
  readonly game: Game;
  readonly puzzle: Puzzle;
  readonly log: TryLog;
  readonly ask: AskSolver;
  /** Puts a table into a mid-end. */
  readonly open: (game: Game, guide: Guide, start: Position) => MidEnd;
}

/** The judge says when a puzzle is over, and no card goes home by itself. */
const forPuzzle = (game: Game): Game => ({
  ...game,
  rules: { ...game.rules, isWon: () => false, ...(game.rules.playsHome && { isSpent: () => false }) },
});

/** A puzzle on the table. The mid-end has its moves and undo. This has them judged, and logs the tries. */
export class PuzzlePlay {
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly play: MidEnd;
  readonly state: ReadonlySignal<Standing['kind'] | 'checking'>;
  readonly movesLeft = computed(() => Math.max(0, lengthOf(this.puzzle) - this.play.moves.value));
  /** While Show me is on, the rest of the solution. */
  readonly shown = signal<readonly Move[] | undefined>(undefined);
  readonly #judge: Judge;
  readonly #log: TryLog;
  readonly #standings = signal<ReadonlyMap<Position, Standing>>(new Map());
  #judging: Promise<unknown> = Promise.resolve();

  constructor({ game, puzzle, log, ask, open }: PuzzleParts) {
    this.puzzle = puzzle;
    this.game = game;
    this.#log = log;
    this.#judge = new Judge(game.rules, puzzle, ask);
    const allows = (line: Line, move: Move): boolean => this.#allows(line, move);
    this.play = open(forPuzzle(game), { mode: 'puzzle', allows }, this.#judge.start);
    this.state = computed(() => {
      const kinds = this.play.line.value.positions.map(
        (position) => this.#standings.value.get(position)?.kind,
      );
      return kinds.includes('wrong') ? 'wrong' : (kinds.at(-1) ?? 'checking');
    });
    const unfinished = tokensIn(log.unfinished?.moves ?? '');
    this.play.change.subscribe(this.#follow.bind(this));
    this.#resume(unfinished);
  }

  /** Why the move that put the goal out of reach did so. */
  get failure(): Failure | undefined {
    const { moves, positions } = this.play.line.peek();
    const standings = positions.map((position) => this.#standings.peek().get(position));
    const at = standings.findLastIndex((standing) => standing?.kind === 'open');
    const [standing, position, move] = [standings[at], positions[at], moves[at]];
    const wrongAt = standings.findIndex((one) => one?.kind === 'wrong');
    // If a move in between could not be judged, the fault may lie with either.
    const isKnown = wrongAt > at && standings.slice(at + 1, wrongAt).every((one) => one === undefined);
    if (!isKnown || standing?.kind !== 'open' || !position || !move) return undefined;
    return failureOf(this.game.rules, this.puzzle.goal, position, standing.plan, move);
  }

  /** Points out the next move, after going back to where there is one. */
  readonly hint = async (): Promise<readonly Move[] | undefined> => {
    // So that a wrong move cannot escape its verdict by a quick call for help.
    await this.#judging;
    if (this.state.peek() === 'solved') return undefined;
    const steps = this.play.stepPositions.map((position) => this.#standings.peek().get(position));
    const step = steps.findLastIndex((standing) => standing?.kind === 'open');
    const standing = steps[step];
    const [move] = standing?.kind === 'open' ? standing.plan : [];
    if (!move || standing?.kind !== 'open') return undefined;
    if (step < steps.length - 1) this.play.undoTo(step);
    this.#log.noteHelp(this.#notation);
    this.play.showHint({ move, isAlone: false });
    return standing.plan;
  };

  readonly showMe = async (): Promise<void> => {
    this.shown.value = await this.hint();
  };

  /** Makes the move that is shown, and shows the next. */
  readonly playShown = async (): Promise<void> => {
    const [move] = this.shown.peek() ?? [];
    if (!move) return;
    this.play.move(move);
    await this.showMe();
  };

  get #notation(): string {
    return formatLine(this.game.rules, this.#judge.start, this.play.line.peek().moves).join(' ');
  }

  #allows({ positions }: Line, move: Move): boolean {
    const isIdle = move.kind === 'carry' && isPointless(positions.at(-1) ?? [], move);
    return !isIdle && this.movesLeft.peek() > 0 && this.state.peek() !== 'wrong';
  }

  #resume(tokens: readonly string[]): void {
    for (const token of tokens) {
      const move = parseMove(this.game.rules, this.play.position.peek(), token);
      if (!move.ok || this.play.move(move.value)) return;
    }
  }

  #follow({ kind }: Change): void {
    const [line, position] = [this.play.line.peek(), this.play.position.peek()];
    const isForward = kind === 'moved' || kind === 'redone';
    const end = kind === 'opened' ? undefined : this.#log.noteMoves(this.#notation, isForward);
    const settle = (standing: Standing): void => {
      if (standing.kind === 'solved' || standing.kind === 'wrong')
        end?.(standing.kind === 'solved' ? 'solved' : 'failed');
      this.#standings.value = new Map(this.#standings.peek()).set(position, standing);
    };
    this.shown.value = undefined;
    const known = this.#standings.peek().get(position) ?? this.#judge.atOnce(line);
    if (known) settle(known);
    else this.#judging = this.#judge.bySearch(line).then(settle);
  }
}
