import { signal } from '@preact/signals-core';
import type { Move } from '../../core/rules';
import { scenesOf, type Scene } from '../../hints/walkthrough';
import { sentences } from '../../i18n/joining';
import { hintWords } from '../../i18n/reasons';
import { t } from '../../i18n/t';
import type { MidEnd } from '../../play/mid-end';
import type { Board } from '../board/board';
import { commandFor } from '../board/keys';
import type { Notices } from '../kit/notices';
import { noteUncovered } from '../kit/second-press';
import { isSheetOpen } from '../kit/sheets';

interface PreviewParts {
  readonly play: MidEnd;
  readonly board: Board;
  readonly notices: Notices;
}

const isOnCards = ({ target }: Event): boolean =>
  target instanceof Element && target.closest('[data-table]') !== null;

const STEP_KEYS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1 };

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** A hint's plan on the table as ghost cards, a move at a time. The game itself is not touched. */
export class PlanPreview {
  readonly isOn = signal(false);
  readonly #parts: PreviewParts;
  #scenes: readonly Scene[] = [];
  #at = 0;
  #isTurningPage = false;

  constructor(parts: PreviewParts) {
    this.#parts = parts;
    // The board has shown the change already.
    parts.play.change.subscribe(this.#close.bind(this));
    isSheetOpen.subscribe(this.stop);
    for (const type of ['pointerdown', 'click']) addEventListener(type, this.#onPress.bind(this), true);
    addEventListener('keydown', this.#onKey.bind(this), true);
  }

  start(plan: readonly Move[]): void {
    const { play } = this.#parts;
    this.#scenes = scenesOf(play.game.rules, play.position.value, plan);
    this.#show(0);
    this.isOn.value = true;
  }

  /** After the end it begins again, so that a finger which keeps tapping never meets another button. */
  step(by = 1): void {
    this.#show(Math.max(0, this.#at + by) % this.#scenes.length);
  }

  readonly stop = (): void => {
    if (!this.isOn.peek()) return;
    const { play, board } = this.#parts;
    board.picture(play.position.peek(), play.hint.peek()?.move);
    this.#close();
  };

  #close(): void {
    this.isOn.value = false;
    this.#parts.notices.clear('plan');
  }

  #show(at: number): void {
    const { board, notices } = this.#parts;
    const { position = [], next } = this.#scenes[(this.#at = at)] ?? {};
    const count = { step: at + 1, steps: this.#scenes.filter((scene) => scene.next).length };
    board.picture(position, next?.move);
    this.#isTurningPage = true;
    notices.show('plan', {
      text: next
        ? sentences(t.hint.step(count), hintWords(position, next.move, next.reason))
        : t.hint.planEnds(),
      isAboutCards: 'all',
      onGone: () => {
        if (!this.#isTurningPage) this.stop();
      },
    });
    this.#isTurningPage = false;
  }

  /** A press on the table is meant for the cards in view, which are not the game's. */
  #onPress(event: Event): void {
    if (!this.isOn.peek() || !isOnCards(event)) return;
    swallow(event);
    noteUncovered();
    this.stop();
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.isOn.peek() || ['Tab', 'Shift', 'Control', 'Meta', 'Alt'].includes(event.key)) return;
    if (!isOnCards(event) && (event.key === 'Enter' || event.key === ' ')) return;
    const by = STEP_KEYS[event.key];
    const isBrowsers = (event.ctrlKey || event.metaKey || event.altKey) && !commandFor(event);
    if (isBrowsers) return;
    swallow(event);
    if (by) this.step(by);
    else this.stop();
  }
}
