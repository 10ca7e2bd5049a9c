import type { Advisor } from './hint-source';
import { buttonsFor, find } from '../ui/kit/elements';
import type { Messages } from '../ui/kit/notices';
import type { Controller } from '../play/mid-end';
import type { Hints } from './hints';

const MOVE_EVERY_MS = 750;

type State = 'off' | 'playing' | 'paused';

/** Show solution: plays a winning line from the position on the table, with Pause, Step and Stop. */
export class Playback {
  readonly #controller: Controller;
  readonly #messages: Messages;
  readonly #hints: Hints;
  readonly #advisor: () => Advisor;
  readonly #toolbar = find('.toolbar', HTMLElement);
  #state: State = 'off';
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isMoving = false;

  constructor(controller: Controller, messages: Messages, hints: Hints, advisor: () => Advisor) {
    this.#controller = controller;
    this.#messages = messages;
    this.#hints = hints;
    this.#advisor = advisor;
  }

  async start(): Promise<void> {
    const advice = await this.#hints.consult();
    if (advice?.verdict === 'unknown')
      this.#messages.say('The solver found no win from here. There may still be one.');
    if (advice?.verdict !== 'winnable') return;
    this.#messages.show('playback', {
      text: 'Showing a solution. This game now counts as assisted.',
      seconds: 4,
    });
    this.#controller.assist(0);
    this.#enter('playing');
    buttonsFor('pause')[0]?.focus();
  }

  /** For a new position on the table. Any change that is not the playback's own ends it. */
  reset(): void {
    if (!this.#isMoving) this.stop();
  }

  readonly stop = (): void => {
    if (this.#state === 'off') return;
    const hadFocus = document.activeElement?.matches('[data-playback] .playback') === true;
    this.#enter('off');
    this.#messages.clear('playback');
    // New game comes back where Stop was, and must not catch a tap that was meant for that.
    for (const button of this.#toolbar.querySelectorAll<HTMLElement>('[data-action="new-game"]')) {
      button.inert = true;
      setTimeout(() => (button.inert = false), MOVE_EVERY_MS);
    }
    if (hadFocus) this.#controller.table.focus();
  };

  readonly pause = (): void => {
    if (this.#state === 'playing') this.#enter('paused');
  };

  readonly togglePause = (): void => {
    this.#enter(this.#state === 'playing' ? 'paused' : 'playing');
  };

  readonly step = (): void => {
    this.pause();
    this.#move();
  };

  #move(): void {
    const advice = this.#advisor().known(this.#controller.live.session.position);
    this.#isMoving = true;
    if (advice.verdict === 'winnable') this.#controller.play(advice);
    this.#isMoving = false;
    if (advice.verdict !== 'winnable' || this.#controller.live.session.isWon) this.stop();
    else this.#enter(this.#state);
  }

  #enter(state: State): void {
    this.#state = state;
    clearTimeout(this.#timer);
    if (state === 'off') delete this.#toolbar.dataset['playback'];
    else this.#toolbar.dataset['playback'] = state;
    if (state === 'playing') this.#timer = setTimeout(this.#move.bind(this), MOVE_EVERY_MS);
  }
}
