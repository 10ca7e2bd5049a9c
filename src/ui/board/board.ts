import { effect, signal, untracked } from '@preact/signals-core';
import { formatMove } from '../../core/notation';
import type { Position } from '../../core/position';
import type { Move } from '../../core/rules';
import { explain } from '../../i18n/explain';
import type { CommandRefusal, Hint, MidEnd } from '../../play/mid-end';
import { MODES } from '../../play/modes';
import { isPlayed, type Change } from '../../play/state';
import { isBarredKey } from '../../table/input/keyboard';
import { runAction } from '../kit/actions';
import type { Notices } from '../kit/notices';
import type { App } from '../shell/app';
import { whenSeenAgain } from '../shell/page-life';
import { askToPersist } from '../shell/storage-care';
import { onNews } from '../shell/tabs';
import { bindCommands } from './commands';
import { cue, cueFor } from './cues';
import { setTableData, tableOnPage, type Table } from './felt';
import { commandFor } from './keys';
import { narrate } from './narration';
import { chainOf, landmarkIn } from './progress';
import { followScores } from './scoreboard';
import { isSheetOpen } from '../kit/sheets';

/** For a screen that has its own words for what happens on the table. */
export interface Voice {
  readonly narrate: (play: MidEnd, change: Change) => string;
  readonly explain: (refusal: CommandRefusal) => string;
  /** For a table whose goal is not that of its game. An effect that calls it follows the answer. */
  readonly isDone?: () => boolean;
}

const countsOf = (position: Position): string => position.map(({ cards }) => cards.length).join();

/** The page's table, scores and keys, bound to a mid-end. It sends the player's commands there, and follows its state. */
export class Board {
  readonly holdsCards = signal(false);
  readonly #play: MidEnd;
  readonly #app: App;
  readonly #notices: Notices;
  readonly #voice: Voice;
  readonly #table: Table;
  readonly #life = new AbortController();
  #shown: { readonly change?: Change; readonly hint?: Hint | undefined } = {};

  constructor(play: MidEnd, app: App, voice: Voice = { narrate, explain }) {
    const { signal } = this.#life;
    this.#play = play;
    this.#app = app;
    this.#notices = app.notices;
    this.#voice = voice;
    const listeners = {
      onMove: this.#command(play.move),
      onAmend: this.#command(play.amend),
      mayAmend: (): boolean => play.canUndo.peek(),
      onHold: (isHeld: boolean): void => void (this.holdsCards.value = isHeld),
      selectsFirst: MODES[play.mode.value].selectsFirst,
    };
    this.#table = tableOnPage(play.game, play.position.value, app.notices, listeners, signal);
    app.notices.onFocusLost = this.focus;
    signal.addEventListener('abort', effect(this.#follow.bind(this)));
    followScores(play, signal);
    this.#bindCommands();
    document.addEventListener('keydown', this.#onKey.bind(this), { signal });
    // What another device has done waits until no card is in hand.
    onNews((news) => news === 'synced' || void play.catchUp(), { signal });
    whenSeenAgain(() => void play.catchUp(), { signal });
  }

  readonly focus = (): void => {
    this.#table.focus();
  };

  /** Shows a table that need not be the game's, and an arrow on it, until the next change. */
  picture(position: Position, move: Move | undefined): void {
    this.#table.show(position, 'move');
    this.#table.showHint(move && { move, isGuess: false });
  }

  /** Lets go of the page. The cards stay as they are. */
  close(): void {
    this.#life.abort();
  }

  /** Wraps one of the mid-end's commands, so that the player is told why if it is refused. */
  #command<Given extends unknown[]>(
    run: (...given: Given) => CommandRefusal | undefined,
  ): (...given: Given) => void {
    return (...given) => {
      const refusal = run(...given);
      if (refusal) this.#notices.say(this.#voice.explain(refusal));
    };
  }

  #bindCommands(): void {
    const play = this.#play;
    bindCommands(
      {
        undo: {
          run: this.#command(play.undo),
          isEnabled: () => play.canUndo.value || play.canUndoRestart.value,
        },
        redo: { run: this.#command(play.redo), isEnabled: () => play.canRedo.value },
        restart: { run: this.#command(play.restart), isEnabled: () => play.canUndo.value },
        'give-up': { run: this.#command(play.giveUp), isEnabled: () => play.canGiveUp.value },
      },
      this.#life.signal,
    );
  }

  #follow(): void {
    const { game, mode, deal, moves, isWon, isStuck, position } = this.#play;
    const [change, hint] = [this.#play.change.value, this.#play.hint.value];
    const before = this.#shown;
    this.#shown = { change, hint };
    untracked(() => {
      if (change !== before.change) this.#show(change);
      if (hint && hint !== before.hint)
        this.#table.showHint({ move: hint.move, isGuess: hint.isGuess === true });
    });
    const isDealt = mode.value !== 'lesson';
    setTableData({
      game: game.id,
      deal: isDealt ? deal.value : undefined,
      moves: moves.value,
      status: (this.#voice.isDone?.() ?? isWon.value) ? 'won' : isStuck.value ? 'stuck' : 'playing',
      hint: hint && isDealt ? formatMove(game.rules, position.value, hint.move) : undefined,
    });
  }

  #show(change: Change): void {
    const { hasBegun, isWon } = this.#play;
    const position = this.#play.position.value;
    const said = this.#voice.narrate(this.#play, change);
    const sound = cueFor(this.#play.game.rules, change, position, isWon.value);
    if (change.kind !== 'caught-up') {
      this.#notices.clear('remark');
      this.#notices.announce(said);
    }
    const [chain, landmark] = [chainOf(this.#play), landmarkIn(this.#play, change)];
    if (sound) cue(sound, chain);
    const setsOffMore = change.kind === 'moved' && countsOf(change.landed) !== countsOf(position);
    const entrance = change.kind !== 'opened' ? 'move' : hasBegun.value ? 'jump' : 'deal';
    this.#table.show(position, entrance, setsOffMore ? change.landed : undefined);
    this.#table.captions.showChain(chain);
    if (landmark) this.#table.captions.markLandmark(landmark.text, landmark.place);
    if (!isWon.value || !isPlayed(change)) return;
    this.#table.celebrate(Math.random);
    if (MODES[this.#play.mode.value].isSaved) askToPersist(this.#app.settings, 'askedToPersist');
  }

  /** Keys work wherever the focus is, except in a sheet. */
  #onKey(event: KeyboardEvent): void {
    if (isBarredKey(event) || isSheetOpen.peek()) return;
    const command = commandFor(event);
    const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
    if (command ? runAction(command) : isPlain && this.#table.handleKey(event)) event.preventDefault();
  }
}
