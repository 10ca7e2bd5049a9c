import { goesHome, stepOf, type Step } from '../core/autoplay';
import { dealPosition } from '../core/deal';
import { refusal } from '../core/moves';
import { formatMove, type MoveProblem } from '../core/notation';
import type { Position } from '../core/position';
import type { Refusal } from '../core/refusal';
import { replay } from '../core/replay';
import { fail, ok, type Result } from '../core/result';
import type { Line, Move, Rules } from '../core/rules';
import { localDate, zoneAt } from './calendar';
import { modeOf } from './modes';
import { blankRecord, hasBegun, type Attempt, type GameRecord, type RaceNotes } from './record';
import { Stopwatch, type Clock } from './stopwatch';

/** Why a record does not hold together. */
export type RecordProblem =
  | { readonly code: 'illegal-step'; readonly at: number; readonly cause: MoveProblem }
  | { readonly code: 'moves-missing' | 'wrong-result' };

/** After so long with no move, undo or hint, the player is taken to have left. */
const IDLE_MS = 5 * 60_000;

/** One attempt's moves. It owns the line, undo and the clock, and keeps the record true to them. */
export class Session {
  readonly rules: Rules;
  readonly #start: Position;
  readonly #clock: Clock;
  readonly #stopwatch: Stopwatch;
  #record: GameRecord;
  #steps: Step[] = [];
  #paused = false;

  private constructor(
    rules: Rules,
    record: GameRecord,
    clock: Clock,
    start = dealPosition(rules, record.deal),
  ) {
    this.rules = rules;
    this.#record = record;
    this.#clock = clock;
    this.#start = start;
    this.#stopwatch = new Stopwatch(clock, record.elapsedMs, modeOf(record).neverIdles ? Infinity : IDLE_MS);
    this.#runClock();
  }

  /** From its deal, unless a lesson or a puzzle gives it a table of its own. */
  static begin(rules: Rules, attempt: Attempt, clock: Clock, start?: Position): Session {
    return new Session(rules, blankRecord(attempt), clock, start);
  }

  /** Replays a record, redo tail included, and believes it only if it holds together. */
  static resume(rules: Rules, record: GameRecord, clock: Clock): Result<Session, RecordProblem> {
    const session = new Session(rules, record, clock);
    let position = session.#start;
    for (const step of record.steps) {
      const { moves, positions, end, fault } = replay(rules, position, step.split(' '));
      if (fault) return fail({ code: 'illegal-step', at: session.#steps.length + 1, cause: fault.cause });
      session.#steps.push({ moves, reached: positions.slice(1) });
      position = end;
    }
    if (record.cursor > record.steps.length) return fail({ code: 'moves-missing' });
    if (rules.isWon(session.position) !== session.isWon) return fail({ code: 'wrong-result' });
    return ok(session);
  }

  get record(): GameRecord {
    return { ...this.#record, elapsedMs: this.#stopwatch.elapsedMs };
  }

  get position(): Position {
    return this.#positionAfter(this.#record.cursor);
  }

  /** Where a move that amends the last one starts from. */
  get positionBeforeLastStep(): Position {
    return this.#positionAfter(this.#record.cursor - 1);
  }

  /** The position at the start and after each step so far: all that Undo can go back to. */
  get stepPositions(): Position[] {
    return Array.from({ length: this.#record.cursor + 1 }, (_, steps) => this.#positionAfter(steps));
  }

  get line(): Line {
    const played = this.#steps.slice(0, this.#record.cursor);
    return {
      moves: played.flatMap((step) => step.moves),
      positions: [this.#start, ...played.flatMap((step) => step.reached)],
    };
  }

  get isWon(): boolean {
    return this.#record.status === 'won';
  }

  /** A win is final, so that it is recorded exactly once. */
  get canUndo(): boolean {
    return this.#record.cursor > 0 && !this.isWon;
  }

  get canRedo(): boolean {
    return this.#record.cursor < this.#steps.length;
  }

  get canGiveUp(): boolean {
    return hasBegun(this.#record) && this.#record.status === 'playing';
  }

  get clockIsRunning(): boolean {
    return this.#stopwatch.running;
  }

  get isIdle(): boolean {
    return this.#stopwatch.isIdle;
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.#runClock();
  }

  /** Makes a move, or returns why not. */
  play(move: Move, autoplay = true, isHinted = false): Refusal | undefined {
    return this.#playAfter(this.#record.cursor, move, autoplay, isHinted);
  }

  /** Makes a move instead of the last one, which costs neither a move nor an undo. */
  amend(move: Move, autoplay = true): Refusal | { readonly code: 'nothing-to-amend' } | undefined {
    const kept = this.#record.cursor - 1;
    const [replaced] = this.#steps[kept]?.moves ?? [];
    if (!replaced || this.isWon) return { code: 'nothing-to-amend' };
    // A card that the player would rather not send home must not be sent there for them.
    return this.#playAfter(kept, move, autoplay && !goesHome(this.position, replaced));
  }

  undo(): void {
    this.undoTo(this.#record.cursor - 1);
  }

  redo(): void {
    this.redoTo(this.#record.cursor + 1);
  }

  redoTo(steps: number): void {
    if (steps <= this.#steps.length) this.#change({ cursor: steps });
  }

  /** However far it goes, this counts as one undo. */
  undoTo(steps: number): void {
    if (this.canUndo && steps < this.#record.cursor)
      this.#change({ cursor: steps, undos: this.#record.undos + 1 });
  }

  /** Practice goes back to where it began, and from there to the deal. */
  restart(): void {
    const { origin, cursor } = this.#record;
    this.undoTo(origin.kind === 'practice' && cursor > origin.from ? origin.from : 0);
  }

  /** Marks the game as played with the solver's help. Returns whether that changed the record. */
  assist(hints: number): boolean {
    if (this.isWon || (hints === 0 && this.#record.assisted)) return false;
    this.#record = { ...this.#record, hints: this.#record.hints + hints, assisted: true };
    this.#runClock();
    return true;
  }

  /** Undoes to a position that the solver can win. */
  goBackTo(steps: number): void {
    this.#record = { ...this.#record, wentBack: true };
    this.undoTo(steps);
  }

  /** Notes the course of a race. Returns whether that changed the record. */
  noteRace(notes: RaceNotes): boolean {
    const before = this.#record.origin;
    if (before.kind !== 'race') return false;
    this.#record = { ...this.#record, origin: { ...before, ...notes } };
    return JSON.stringify(this.#record.origin) !== JSON.stringify(before);
  }

  giveUp(): void {
    if (this.canGiveUp) this.#change({ status: 'given-up' });
  }

  takeUp(): void {
    if (this.#record.status === 'given-up') this.#change({});
  }

  #positionAfter(steps: number): Position {
    return this.#steps[steps - 1]?.reached.at(-1) ?? this.#start;
  }

  #playAfter(kept: number, first: Move, autoplay: boolean, isHinted = false): Refusal | undefined {
    const position = this.#positionAfter(kept);
    const reason = refusal(this.rules, position, first);
    if (reason !== undefined) return reason;
    const step = stepOf(this.rules, position, first, autoplay);
    const tokens = step.moves.map((move, index) =>
      formatMove(this.rules, step.reached[index - 1] ?? position, move),
    );
    this.#steps = [...this.#steps.slice(0, kept), step];
    const { steps, hinted } = this.#record;
    this.#change({
      steps: [...steps.slice(0, kept), tokens.join(' ')],
      cursor: kept + 1,
      ...((hinted ?? isHinted) && {
        hinted: (hinted ?? []).filter((at) => at < kept).concat(isHinted ? kept : []),
      }),
    });
    return undefined;
  }

  /** Any change but giving up means that the game is being played. */
  #change(changes: Partial<GameRecord>): void {
    const { origin } = this.#record;
    const now = this.#clock.date();
    const won = this.rules.isWon(this.#positionAfter(changes.cursor ?? this.#record.cursor));
    const status = changes.status ?? (won ? 'won' : 'playing');
    this.#record = {
      ...this.#record,
      ...changes,
      status,
      ...(!hasBegun(this.#record) && {
        startedAt: now,
        startedOn: localDate(now),
        ...(origin.kind === 'daily' && { startedZone: zoneAt(now) }),
      }),
      updatedAt: now,
      endedAt: status === 'playing' ? null : now,
    };
    this.#runClock();
  }

  #runClock(): void {
    this.#stopwatch.running = this.canGiveUp && !this.#paused;
  }
}
