import { batch, computed, signal, type ReadonlySignal, type Signal } from '@preact/signals-core';
import type { DealId } from '../core/deal';
import { landMove } from '../core/moves';
import type { Position } from '../core/position';
import type { Refusal } from '../core/refusal';
import { isSameMove, type Line, type Move } from '../core/rules';
import type { Game } from '../games/catalogue';
import type { Attempts, OpenAttempt } from './attempts';
import {
  isGivenAway,
  judgeHelp,
  showsHelp,
  usesUpReview,
  type DealStanding,
  type Help,
  type Permission,
} from './help';
import { MODES, type ModeName } from './modes';
import { hasBegun, isRacing, type GameRecord, type RaceNotes } from './record';
import type { Session } from './session';
import { standingOf, type Settings } from './settings';
import { isPlayed, type Change, type Snapshot, type Travel } from './state';
import type { Clock } from './stopwatch';
import { StuckWatch } from './stuck-watch';

export interface MidEndParts {
  readonly game: Game;
  readonly attempts: Attempts;
  readonly settings: Settings;
  readonly clock: Clock;
  /** Whether the table is out of view. The clock stops, and a hidden page may never be seen again. */
  readonly isAway: ReadonlySignal<boolean>;
  readonly onSaved: () => void;
  /** Given for a game that is played beside the standings of its race or challenge. */
  readonly contest?: { readonly undo: boolean };
}

/** Why a command did nothing. */
export type CommandRefusal =
  | Refusal
  | {
      readonly code:
        | 'nothing-to-amend'
        | 'nothing-to-undo'
        | 'nothing-to-redo'
        | 'at-the-start'
        | 'undo-is-off'
        | 'already-given-up'
        | 'not-begun'
        | 'not-this-step';
    };

type Outcome = CommandRefusal | undefined;

/** A move that is pointed out on the table. */
export interface Hint {
  readonly move: Move;
  /** Whether autoplay must sit this move out. Now and then it takes a card that the win has a use for. */
  readonly isAlone: boolean;
  readonly isGuess?: boolean;
  /** Who gave it, in a game that hides cards. */
  readonly from?: 'coach' | 'solver';
}

/**
 * The game on the table. Every change is a command here, which saves the record and updates the signals. Views
 * follow those, and a command that is refused returns why.
 */
export class MidEnd {
  readonly game: Game;
  readonly mode = this.#part('mode');
  readonly record = this.#part('record');
  readonly line: ReadonlySignal<Line> = this.#part('line');
  readonly position = this.#part('position');
  readonly change = this.#part('change');
  readonly canUndo = this.#part('canUndo');
  /** Whether Restart was the last change, so that Undo would take it back. */
  readonly canUndoRestart = computed(() => this.change.value.kind === 'restarted' && this.#restartedAt > 0);
  readonly canRedo = this.#part('canRedo');
  readonly canGiveUp = this.#part('canGiveUp');
  readonly isClockRunning = this.#part('isClockRunning');
  readonly moves = computed(() => this.line.value.moves.length);
  readonly deal = computed(() => this.record.value.deal);
  readonly hasBegun = computed(() => hasBegun(this.record.value));
  readonly isWon = computed(() => this.record.value.status === 'won');
  readonly isStuck = computed(() => this.#stuckWatch.isStuck.value);
  readonly status = computed((): GameRecord['status'] | 'stuck' => {
    const { status } = this.record.value;
    return status === 'playing' && this.isStuck.value ? 'stuck' : status;
  });
  readonly hint = computed(() => this.#hint.value);
  /** The game that New game put aside, until a move is made in another. */
  readonly replaced = computed(() => this.#replaced.value?.session.record);
  /** The unfinished game that was current until a move was made in this one. */
  readonly displaced = computed(() => this.#displaced.value);
  /** Whether help that came before this attempt will make its win an assisted one. */
  readonly isGivenAway = computed(() => isGivenAway(this.mode.value, this.#standingOf(this.record.value)));
  readonly #parts: MidEndParts;
  readonly #snapshot: Signal<Snapshot>;
  readonly #hint = signal<Hint | undefined>(undefined);
  readonly #replaced = signal<OpenAttempt | undefined>(undefined);
  readonly #displaced = signal<GameRecord | undefined>(undefined);
  /** The other records of this deal that are races. */
  readonly #races = signal<readonly GameRecord[]>([]);
  readonly #stuckWatch = new StuckWatch();
  readonly #stopWatchingPage: () => void;
  #attempt: OpenAttempt;
  #mayDisplace = false;
  #restartedAt = 0;
  /** The stored record of a given-up game that is ready to be played on. */
  #loss: GameRecord | undefined;

  constructor(parts: MidEndParts, first: OpenAttempt) {
    this.game = parts.game;
    this.#parts = parts;
    this.#attempt = first;
    this.#snapshot = signal(this.#snapshotAfter({ kind: 'opened', how: 'first' }));
    this.#put(first, { kind: 'opened', how: 'first' });
    this.#stopWatchingPage = parts.isAway.subscribe(this.#runClock.bind(this));
  }

  get elapsedMs(): number {
    return this.#session.record.elapsedMs;
  }

  /** Whether the clock is waiting for a player who has done nothing for some minutes. */
  get isIdle(): boolean {
    return this.#session.isIdle;
  }

  /** The id that the record is stored under, which changes if it has to be saved apart from another line. */
  get storedId(): string {
    return this.#attempt.slot.id;
  }

  /** The position at the start and after each step so far: all that Undo can go back to. */
  get stepPositions(): Position[] {
    return this.#session.stepPositions;
  }

  /** What the help policy says of this game now. It follows the game and the settings, as a signal does. */
  permission(help: Help): Permission {
    const [mode, record] = [this.mode.value, this.record.value];
    const isInContest = this.#parts.contest !== undefined;
    return judgeHelp(help, { mode, record, isInContest, ...this.#standingOf(record) });
  }

  readonly move = (move: Move): Outcome => this.#play('play', move);

  /** Makes a move instead of the last one, which costs neither a move nor an undo. */
  readonly amend = (move: Move): Outcome =>
    this.#mayUndo ? this.#play('amend', move) : { code: 'undo-is-off' };

  readonly undo = (): Outcome => {
    if (!this.canUndoRestart.peek())
      return this.#undoRefusal('nothing-to-undo') ?? this.#travel('undone', 'undo');
    return this.#travel('undone', 'redoTo', this.#restartedAt);
  };

  readonly restart = (): Outcome => {
    const refusal = this.#undoRefusal('at-the-start');
    if (refusal) return refusal;
    // A puzzle's try is over once it has been begun again.
    this.#restartedAt = MODES[this.#modeName].isSaved ? this.#session.record.cursor : 0;
    return this.#travel('restarted', 'restart');
  };

  readonly undoTo = (steps: number): Outcome =>
    this.#undoRefusal('nothing-to-undo') ?? this.#travel('went-back', 'undoTo', steps);

  /** The same, to a position that the solver can win. */
  readonly goBackTo = (steps: number): Outcome =>
    this.#undoRefusal('nothing-to-undo') ?? this.#travel('went-back', 'goBackTo', steps);

  readonly redo = (): Outcome => {
    if (!this.#session.canRedo) return this.#refuse('nothing-to-redo');
    this.#countEarlierHelp();
    return this.#travel('redone', 'redo');
  };

  readonly giveUp = (): Outcome => {
    if (this.#session.canGiveUp) return this.#travel('given-up', 'giveUp');
    return this.#refuse(hasBegun(this.#session.record) ? 'already-given-up' : 'not-begun');
  };

  readonly takeUp = (): void => {
    if (this.#session.record.status === 'given-up') this.#travel('taken-up', 'takeUp');
  };

  /** Makes a given-up game ready to be played on. It stays a loss until its cards are moved. */
  readyToResume(): void {
    if (this.#session.record.status !== 'given-up') return;
    const before = this.#session.position;
    this.#loss = this.#session.record;
    this.#session.takeUp();
    this.#publish({ kind: 'taken-up', before });
  }

  readonly playAgain = (): void => {
    this.#switchTo(this.#parts.attempts.retry(this.#session.record), 'again');
    // Practice starts with moves, which its address no longer has.
    if (hasBegun(this.#session.record)) this.#save();
  };

  /** Gives up the game on the table, which `resumeReplaced` can bring back. */
  readonly newGame = (): void => {
    const left = this.#attempt;
    this.#giveUpQuietly();
    batch(() => {
      this.#switchTo(this.#parts.attempts.begin(), 'new');
      if (left.session.record.status === 'given-up') this.#replaced.value = left;
    });
  };

  readonly resumeReplaced = async (): Promise<void> => {
    const left = this.#replaced.peek();
    if (!left) return;
    this.resume((await this.#parts.attempts.laterCopy(left)) ?? left);
    this.takeUp();
  };

  readonly resumeDisplaced = async (): Promise<void> => {
    const record = this.#displaced.peek();
    const left = record && (await this.#parts.attempts.reopen(record));
    if (!left) return;
    this.resume(left);
    await this.#parts.attempts.makeCurrent(left, true);
  };

  /** Puts another attempt on the table, and leaves this one as it is. */
  resume(attempt: OpenAttempt): void {
    this.#switchTo(attempt, 'resumed');
  }

  /** Free play at a deal, where the player left it. */
  async openDeal(deal: DealId): Promise<void> {
    const isOnTable = deal === this.deal.peek() && this.mode.peek() === 'free';
    this.#switchTo(isOnTable ? this.#attempt : await this.#parts.attempts.ofDeal(deal), 'chosen');
  }

  /** Until the next change. */
  showHint(hint: Hint): void {
    this.#hint.value = hint;
  }

  /** Makes an advised move, which autoplay may have to sit out. */
  follow(hint: Hint): Outcome {
    return this.#play('play', hint.move, hint);
  }

  /** For help that has been shown. The policy says whether it marks the game. */
  noteHelp(help: Help): void {
    if (!this.permission(help).marks) return;
    const { attempts, settings, clock } = this.#parts;
    const isNews = this.#session.assist(Number(help === 'hint'));
    const { record } = this.#session;
    // A record tells of its hints by itself, unless it is merged into a win that was made without them.
    const mayBeForgotten = !hasBegun(record) || MODES[this.#modeName].remembersHelp;
    if (help === 'solution' || (help === 'hint' && mayBeForgotten))
      void settings.markShown(record, clock.date()).then(this.#parts.onSaved);
    if (!isNews) return;
    if (hasBegun(record)) this.#save(this.#loss && { ...this.#loss, hints: record.hints, assisted: true });
    else {
      // With no record yet and another game current, only the deal can carry the mark.
      void attempts
        .makeCurrent(this.#attempt, false)
        .then((isKept) => (isKept ? undefined : settings.markReviewed(record, true)));
    }
    this.#refresh();
  }

  /** Notes the course of a race in its record. */
  noteRace(notes: RaceNotes): void {
    if (!this.#session.noteRace(notes)) return;
    this.#save();
    this.#refresh();
  }

  /** Takes over any moves that another tab or device has made in this game. */
  async catchUp(): Promise<void> {
    const attempt = this.#attempt;
    // That tab may have made another game the current one.
    this.#mayDisplace = this.#isFreePlay;
    void this.#readOtherAttempts();
    const later = await this.#parts.attempts.laterCopy(attempt);
    if (!later || attempt !== this.#attempt) return;
    this.#attempt = later;
    this.#loss = undefined;
    later.session.pause(this.#parts.isAway.peek());
    this.#publish({ kind: 'caught-up' });
  }

  /** For a game that leaves the table with no other after it. */
  close(): void {
    this.#stopWatchingPage();
    this.#stuckWatch.stop();
    this.#runClock(true);
  }

  /** The same, for one that counts as given up unless it is won. */
  abandon(): void {
    this.#giveUpQuietly();
    this.close();
  }

  get #session(): Session {
    return this.#attempt.session;
  }

  get #modeName(): ModeName {
    return this.#attempt.guide?.mode ?? this.#session.record.origin.kind;
  }

  get #isFreePlay(): boolean {
    const { isSaved, address } = MODES[this.#modeName];
    return isSaved && address === 'game';
  }

  get #mayUndo(): boolean {
    const { undo } = MODES[this.#modeName];
    return undo === 'by-terms' ? this.#parts.contest?.undo !== false : undo === 'always';
  }

  #part<Key extends keyof Snapshot>(key: Key): ReadonlySignal<Snapshot[Key]> {
    return computed(() => this.#snapshot.value[key]);
  }

  #refuse(
    code: 'nothing-to-undo' | 'nothing-to-redo' | 'at-the-start' | 'already-given-up' | 'not-begun',
  ): Outcome {
    return { code: this.#session.isWon ? 'already-won' : code };
  }

  #undoRefusal(ifNone: 'nothing-to-undo' | 'at-the-start'): Outcome {
    if (!this.#mayUndo && !this.#session.isWon) return { code: 'undo-is-off' };
    return this.#session.canUndo ? undefined : this.#refuse(ifNone);
  }

  #play(how: 'play' | 'amend', move: Move, hint = this.#hint.peek()): Outcome {
    const { session, guide } = this.#attempt;
    if (guide && !guide.allows(session.line, move)) return { code: 'not-this-step' };
    const before = how === 'amend' ? session.positionBeforeLastStep : session.position;
    this.#countEarlierHelp();
    const isHinted = hint !== undefined && isSameMove(hint.move, move);
    const autoplay = this.#parts.settings.get('autoplay') && !(isHinted && hint.isAlone);
    const refusal = session[how](move, autoplay, isHinted);
    if (!refusal)
      this.#commit({ kind: 'moved', move, before, landed: landMove(session.rules, before, move) });
    return refusal;
  }

  #travel(
    kind: Travel,
    action: 'undo' | 'undoTo' | 'goBackTo' | 'redo' | 'redoTo' | 'restart' | 'giveUp' | 'takeUp',
    steps = 0,
  ): Outcome {
    const before = this.#session.position;
    this.#session[action](steps);
    this.#commit({ kind, before });
    return undefined;
  }

  #standingOf(record: GameRecord): DealStanding {
    const now = this.#parts.clock.date();
    const standing = standingOf(this.#parts.settings, record, now);
    const isRacedElsewhere = this.#races.value.some(
      (other) => other.deal === record.deal && isRacing(other, now),
    );
    return { ...standing, isRaced: standing.isRaced || isRacedElsewhere };
  }

  /** Before a move, which may be the one that wins. */
  #countEarlierHelp(): void {
    if (this.isGivenAway.peek()) this.#session.assist(0);
  }

  /** They tell of earlier help with this deal, and of a race on it that a paired device is in. */
  async #readOtherAttempts(): Promise<void> {
    if (!MODES[this.#modeName].isSaved) return;
    const { isCounted } = MODES[this.#modeName];
    const others = await this.#parts.attempts.besides(this.#attempt);
    const races = others.filter(({ origin }) => origin.kind === 'race');
    if (races.length + this.#races.peek().length > 0) this.#races.value = races;
    const helped = isCounted && others.findLast(showsHelp);
    if (helped) await this.#parts.settings.markShown(helped, helped.updatedAt);
  }

  #commit(change: Change): void {
    const { record } = this.#session;
    if (this.#mayDisplace && record.status !== 'given-up') void this.#lookForDisplaced();
    this.#save();
    if (usesUpReview(this.#modeName, record) && this.#standingOf(record).isReviewed)
      void this.#parts.settings.markReviewed(record, false);
    this.#publish(change);
  }

  /** It must ask before the save, which makes this game the current one. */
  async #lookForDisplaced(): Promise<void> {
    const attempt = this.#attempt;
    this.#mayDisplace = false;
    const left = await this.#parts.attempts.unfinishedBesides(attempt);
    if (left && attempt === this.#attempt) this.#displaced.value = left;
  }

  #save(loss?: GameRecord): void {
    const { session, slot } = this.#attempt;
    this.#loss = loss;
    if (!MODES[this.#modeName].isSaved) return;
    void slot.saveChange(loss ?? session.record).then((saved) => {
      this.#parts.onSaved();
      if (saved?.hasMore) void this.catchUp();
    });
  }

  #giveUpQuietly(): void {
    if (!this.#session.canGiveUp) return;
    this.#session.giveUp();
    if (!this.#loss) this.#save();
  }

  #stopClock(): void {
    const { session, slot } = this.#attempt;
    const wasRunning = session.clockIsRunning;
    session.pause(true);
    if (wasRunning) void slot.saveClock(session.record);
  }

  #runClock(isAway: boolean): void {
    if (isAway) this.#stopClock();
    else this.#session.pause(false);
    this.#refresh();
  }

  #switchTo(attempt: OpenAttempt, how: Extract<Change, { kind: 'opened' }>['how']): void {
    this.#stopClock();
    this.#put(attempt, { kind: 'opened', how });
  }

  /** Looking at a game never makes it current. A new deal is, if no unfinished game is. */
  #put(attempt: OpenAttempt, change: Extract<Change, { kind: 'opened' }>): void {
    if (attempt !== this.#attempt) this.#loss = undefined;
    this.#attempt = attempt;
    this.#mayDisplace = this.#isFreePlay;
    this.#displaced.value = undefined;
    attempt.session.pause(this.#parts.isAway.peek());
    if (this.#mayDisplace && (change.how === 'new' || change.how === 'again'))
      void this.#parts.attempts.makeCurrent(attempt, false);
    void this.#readOtherAttempts();
    this.#publish(change);
  }

  #publish(change: Change): void {
    const snapshot = this.#snapshotAfter(change);
    batch(() => {
      this.#snapshot.value = snapshot;
      this.#hint.value = undefined;
      if (isPlayed(change)) this.#replaced.value = undefined;
      if (!this.#attempt.guide) this.#stuckWatch.check(this.game.rules, snapshot.line);
    });
  }

  /** For a change to the record alone, which leaves the cards as they are. */
  #refresh(): void {
    const { record, clockIsRunning } = this.#session;
    this.#snapshot.value = { ...this.#snapshot.peek(), record, isClockRunning: clockIsRunning };
  }

  #snapshotAfter(change: Change): Snapshot {
    const { record, line, position, canUndo, canRedo, canGiveUp, clockIsRunning } = this.#session;
    return {
      mode: this.#modeName,
      record,
      line,
      position,
      change,
      canUndo: canUndo && this.#mayUndo,
      canRedo,
      canGiveUp,
      isClockRunning: clockIsRunning,
    };
  }
}
