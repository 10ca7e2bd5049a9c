import { signal, type ReadonlySignal } from '@preact/signals-core';
import type { MidEnd } from '../play/mid-end';
import type { HintSource } from './hint-source';
import type { Hints } from './hints';

export const MOVE_EVERY_MS = 750;

type State = 'off' | 'playing' | 'paused';

/** Show solution: plays a winning line from the position on the table, with Pause, Step and Stop. */
export class Solution {
  readonly state = signal<State>('off');
  readonly #play: MidEnd;
  readonly #hints: Hints;
  readonly #source: ReadonlySignal<HintSource>;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isMoving = false;

  constructor(play: MidEnd, source: ReadonlySignal<HintSource>, hints: Hints) {
    this.#play = play;
    this.#source = source;
    this.#hints = hints;
    // Any change that is not its own ends it.
    play.change.subscribe(() => {
      if (!this.#isMoving) this.stop();
    });
  }

  readonly start = async (): Promise<void> => {
    const advice = await this.#hints.consult('solution');
    if (advice?.verdict === 'unknown') this.#hints.reply.value = { kind: 'no-solution' };
    if (advice?.verdict !== 'winnable') return;
    this.#play.noteHelp('solution');
    this.#hints.reply.value = { kind: 'solution' };
    this.#enter('playing');
  };

  readonly stop = (): void => {
    this.#enter('off');
  };

  readonly pause = (): void => {
    if (this.state.value === 'playing') this.#enter('paused');
  };

  readonly togglePause = (): void => {
    this.#enter(this.state.value === 'playing' ? 'paused' : 'playing');
  };

  readonly step = (): void => {
    this.pause();
    this.#move();
  };

  #move(): void {
    const advice = this.#source.value.known(this.#play.position.value);
    this.#isMoving = true;
    if (advice.verdict === 'winnable') this.#play.follow(advice);
    this.#isMoving = false;
    this.#enter(advice.verdict !== 'winnable' || this.#play.isWon.value ? 'off' : this.state.value);
  }

  #enter(state: State): void {
    clearTimeout(this.#timer);
    if (state === 'playing') this.#timer = setTimeout(this.#move.bind(this), MOVE_EVERY_MS);
    this.state.value = state;
  }
}
