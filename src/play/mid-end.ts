import { landMove } from '../core/moves';
import { formatMove } from '../core/notation';
import type { Position } from '../core/position';
import { isSameMove, type Move } from '../core/rules';
import { capitalise, plural } from '../core/words';
import { gameName, type Game } from '../games/catalogue';
import { hasBegun } from './record';
import type { Session } from './session';
import type { SettingsStore } from '../storage/settings';
import type { Entrance } from '../table/draw/stage';
import { describeChanges, describeMove, describePosition } from '../table/overlay/describe';
import type { Table } from '../table/table';
import { addressOfAttempt, formatAddress } from '../ui/shell/addresses';
import type { Advised } from '../hints/winning-lines';
import { cue, cueFor } from '../ui/board/cue';
import { find } from '../ui/kit/elements';
import type { Messages } from '../ui/kit/notices';
import { puzzleName } from '../ui/board/puzzle-name';
import type { LiveGame, Shelf } from './attempts';
import { tableOnPage } from '../ui/board/felt';
import { Scoreboard } from '../ui/board/scoreboard';
import { StuckWatch } from './stuck-watch';

/** What a screen does when its game is stuck, given up or won. */
export interface OutcomeView {
  /** For a different game on the table, of which nothing has been said yet. */
  reset(): void;
  show(session: Session, stuck: boolean): void;
}

export interface ControllerParts {
  readonly game: Game;
  readonly shelf: Shelf;
  readonly messages: Messages;
  readonly settings: SettingsStore;
  readonly outcomeFor: (controller: Controller) => OutcomeView;
  /** A race may be run without it. */
  readonly mayUndo: boolean;
  readonly onSaved: () => void;
  readonly onWin: () => void;
}

const NO_UNDO = 'Undo is off in this race.';

/** The game on the table. Every change goes through here, to be shown and saved. */
export class Controller {
  readonly table: Table;
  readonly #followers: (() => void)[] = [];
  readonly #parts: ControllerParts;
  readonly #root = find('[data-table]', HTMLElement);
  readonly #scoreboard: Scoreboard;
  readonly #outcome: OutcomeView;
  readonly #stuckWatch = new StuckWatch();
  #live: LiveGame;
  /** A hinted move after which autoplay would leave the solver's line. */
  #playsAlone: Move | undefined;

  constructor(parts: ControllerParts, first: LiveGame) {
    const { game, messages } = parts;
    this.#parts = parts;
    this.#live = first;
    this.#scoreboard = new Scoreboard(game, parts.mayUndo);
    this.#outcome = parts.outcomeFor(this);
    this.table = tableOnPage(game, first.session.position, messages, {
      onMove: this.#play.bind(this, 'play'),
      onAmend: this.#play.bind(this, 'amend'),
    });
    this.#put(first);
  }

  get live(): LiveGame {
    return this.#live;
  }

  get #session(): Session {
    return this.#live.session;
  }

  /** Calls a function now, and whenever the game on the table has changed. */
  follow(follower: () => void): void {
    this.#followers.push(follower);
    follower();
  }

  readonly undo = (): void => {
    if (!this.#parts.mayUndo) this.#explain(NO_UNDO);
    else if (this.#session.canUndo) this.#travel('undo', 'Undone.');
    else this.#explain('There is nothing to undo.');
  };

  readonly redo = (): void => {
    if (this.#session.canRedo) this.#travel('redo', 'Redone.');
    else this.#explain('There is nothing to redo.');
  };

  readonly restart = (): void => {
    if (!this.#parts.mayUndo) this.#explain(NO_UNDO);
    else if (this.#session.canUndo) this.#travel('restart', 'Back at the start.');
    else this.#explain('The game is at its start.');
  };

  readonly giveUp = (): void => {
    if (this.#session.canGiveUp) this.#travel('giveUp', '');
    else
      this.#explain(
        hasBegun(this.#session.record)
          ? 'This game is already given up.'
          : 'A game begins with its first move.',
      );
  };

  readonly takeUp = (): void => {
    if (this.#session.record.status === 'given-up') this.#travel('takeUp', 'Playing again.');
  };

  readonly playAgain = (): void => {
    const again = this.#parts.shelf.retry(this.#session.record);
    if (location.search.includes('attempt=')) this.open(again, true);
    else this.#switchTo(again);
    // Practice starts with moves, which its address no longer has.
    if (hasBegun(again.session.record)) this.#save();
  };

  readonly newGame = (): void => {
    const left = this.#live;
    const { record } = left.session;
    if (left.session.canGiveUp) {
      left.session.giveUp();
      this.#save();
    }
    this.open(this.#parts.shelf.begin());
    cue('deal');
    if (!hasBegun(record) || record.status === 'won') return;
    const actions = { 'Go back to it': (): void => void this.resume(left) };
    this.#parts.messages.show('replaced', {
      text: `${capitalise(puzzleName(record))} was given up.`,
      actions,
      seconds: 15,
    });
  };

  play({ move, isAlone }: Advised): void {
    this.#playsAlone = isAlone ? move : undefined;
    this.#play('play', move);
  }

  undoTo(steps: number): void {
    this.#travel('undoTo', '', steps);
  }

  showHint({ move, isAlone }: Advised, isGuess: boolean): void {
    this.#playsAlone = isAlone ? move : undefined;
    this.table.showHint({ move, isGuess });
    this.#root.dataset['hint'] = formatMove(this.#session.position, move);
  }

  /** Marks the game as assisted, and adds to its count of hints. */
  assist(hints: number): void {
    if (!this.#session.assist(hints)) return;
    if (hasBegun(this.#session.record)) this.#save();
    else void this.#parts.shelf.makeCurrent(this.#live);
    this.#scoreboard.show(this.#session);
  }

  /** Puts another game on the table. The address names it, unless it is free play at a deal nobody asked for. */
  open(live: LiveGame, byNumber = false): void {
    const { record } = live.session;
    const { game } = this.#parts;
    const isNamed = byNumber || record.origin.kind !== 'free';
    const address = isNamed ? addressOfAttempt(game, record) : formatAddress(game);
    if (isNamed || location.search) history.replaceState(null, '', address);
    this.#switchTo(live);
  }

  async resume(live: LiveGame): Promise<void> {
    this.open((await this.#parts.shelf.laterCopy(live)) ?? live);
    this.takeUp();
  }

  /** The clock stops while the page is hidden, and a hidden page may never be seen again. */
  setHidden(hidden: boolean): void {
    const wasRunning = this.#session.clockIsRunning;
    this.#session.pause(hidden);
    if (hidden && wasRunning) void this.#live.slot.saveClock(this.#session.record);
    this.#scoreboard.show(this.#session);
  }

  /** Takes over any moves that another tab has made in this game, and learns if one has reviewed it. */
  async catchUp(): Promise<void> {
    void this.#parts.settings.reload('reviewed');
    const live = this.#live;
    const later = await this.#parts.shelf.laterCopy(live);
    if (!later || live !== this.#live) return;
    this.#live = later;
    later.session.pause(document.hidden);
    this.#show('move');
  }

  #switchTo(live: LiveGame): void {
    this.setHidden(true);
    this.#put(live);
  }

  #put(live: LiveGame): void {
    const { game, shelf, messages } = this.#parts;
    const { position, record } = live.session;
    this.#live = live;
    live.session.pause(document.hidden);
    void shelf.makeCurrent(live);
    messages.clear('remark');
    messages.announce(`${gameName(game)}, ${puzzleName(record)}. ${describePosition(position)}`);
    this.#outcome.reset();
    this.#show(hasBegun(record) ? 'jump' : 'deal');
  }

  #explain(why: string): void {
    this.#parts.messages.say(this.#session.isWon ? 'The game is already won.' : why);
  }

  /** Before a move, which may be the one that wins. */
  #countReview(): void {
    if (this.#parts.settings.isReviewed(this.#session.record)) this.#session.assist(0);
  }

  #play(how: 'play' | 'amend', move: Move): void {
    const session = this.#session;
    const before = how === 'amend' ? session.positionBeforeLastStep : session.position;
    const isAlone = this.#playsAlone !== undefined && isSameMove(this.#playsAlone, move);
    this.#countReview();
    const reason = session[how](move, this.#parts.settings.values.autoplay && !isAlone);
    if (reason !== undefined) {
      this.#parts.messages.say(reason);
      return;
    }
    const landed = landMove(session.rules, before, move);
    const setsOffMore = session.position.some(
      (place, index) => place.cards.length !== landed[index]?.cards.length,
    );
    cue(session.isWon ? 'win' : cueFor(before, move, session.position));
    this.#changed(describeMove(before, move, landed, session.position), setsOffMore ? landed : undefined);
  }

  #travel(
    action: 'undo' | 'undoTo' | 'redo' | 'restart' | 'giveUp' | 'takeUp',
    said: string,
    steps = 0,
  ): void {
    const before = this.#session.position;
    if (action === 'redo') this.#countReview();
    this.#session[action](steps);
    cue(this.#session.isWon ? 'win' : 'step');
    this.#changed(`${said} ${describeChanges(before, this.#session.position)}`);
  }

  #changed(announcement: string, via?: Position): void {
    const { messages, settings, onWin } = this.#parts;
    const { isWon, line, record } = this.#session;
    this.#save();
    messages.clear('remark', 'replaced');
    messages.announce(
      isWon ? `${announcement} You won in ${plural(line.moves.length, 'move')}!` : announcement,
    );
    this.#show('move', via);
    if (!isWon) return;
    if (record.origin.kind !== 'practice' && settings.isReviewed(record))
      void settings.markReviewed(record, false);
    this.table.celebrate();
    onWin();
  }

  #save(): void {
    void this.#live.slot.saveChange(this.#session.record).then(this.#parts.onSaved);
  }

  #show(entrance: Entrance, via?: Position): void {
    const session = this.#session;
    const { rules, position, record, line } = session;
    this.table.show(position, entrance, via);
    this.#scoreboard.show(session);
    Object.assign(this.#root.dataset, { game: record.game, deal: record.deal, moves: line.moves.length });
    delete this.#root.dataset['hint'];
    this.#playsAlone = undefined;
    this.#showStatus(this.#stuckWatch.check(rules, line, this.#showStatus.bind(this, true)));
    for (const follower of this.#followers) follower();
  }

  #showStatus(stuck: boolean): void {
    this.#outcome.show(this.#session, stuck);
    this.#parts.messages.keepClearOfCards();
    this.#root.dataset['status'] = this.#session.isWon ? 'won' : stuck ? 'stuck' : 'playing';
  }
}
