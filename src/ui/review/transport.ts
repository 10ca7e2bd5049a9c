import { buttonsFor, fill, find, onActions } from '../kit/elements';
import type { Cursor } from '../../review/cursor';

const MOVE_EVERY_MS = 900;
const SPEEDS = [1, 2, 4, 0.5];

const STEPS: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };
const STEPS_IN_LIST: Partial<Record<string, 1 | -1>> = { ...STEPS, ArrowUp: -1, ArrowDown: 1 };

/** Play, pause, step, speed, the scrubber and the keys: all that moves the cursor along its line. */
export class Transport {
  readonly #cursor: Cursor;
  readonly #length: number;
  readonly #onChange: () => void;
  readonly #scrubber = find('#scrubber', HTMLInputElement);
  #timer: ReturnType<typeof setTimeout> | undefined;
  #speed = 1;

  constructor(cursor: Cursor, length: number, onChange: () => void) {
    this.#cursor = cursor;
    this.#length = length;
    this.#onChange = onChange;
    this.#scrubber.max = String(length);
    this.#scrubber.addEventListener('input', () => {
      this.goTo(this.#scrubber.valueAsNumber);
    });
    onActions({
      previous: this.#step.bind(this, -1),
      next: this.#step.bind(this, 1),
      play: this.#toggle.bind(this),
      speed: this.#changeSpeed.bind(this),
    });
  }

  get isPlaying(): boolean {
    return this.#timer !== undefined;
  }

  readonly goTo: Cursor['goTo'] = (made, branch) => {
    this.#cursor.goTo(made, branch);
    this.pause();
  };

  readonly pause = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#onChange();
  };

  show(): void {
    const { made, inGame, nextMove } = this.#cursor;
    this.#scrubber.valueAsNumber = inGame;
    this.#scrubber.setAttribute('aria-valuetext', `${inGame} of ${this.#length}`);
    fill(document, { counter: `${inGame} / ${this.#length}` });
    find('.transport', HTMLElement).classList.toggle('playing', this.isPlaying);
    buttonsFor('previous')[0]?.setAttribute('aria-disabled', String(made === 0));
    buttonsFor('next')[0]?.setAttribute('aria-disabled', String(!nextMove));
  }

  /** Returns whether the key was one of these. */
  handleKey({ key, target }: KeyboardEvent): boolean {
    const isIn = (selector: string): boolean =>
      target instanceof Element && target.closest(selector) !== null;
    const step = (isIn('.lines') ? STEPS_IN_LIST : STEPS)[key];
    if (step) this.#step(step);
    else if (key === 'Home' || key === 'End') this.goTo(key === 'Home' ? 0 : this.#length);
    else if (key === ' ' && (!isIn('button, a') || isIn('[aria-current]'))) this.#toggle();
    else return false;
    return true;
  }

  #step(by: 1 | -1): void {
    this.#cursor.step(by);
    this.pause();
  }

  #toggle(): void {
    if (this.isPlaying) this.pause();
    else this.#advance();
  }

  /** From the end, it starts again. */
  #advance(): void {
    if (this.#cursor.nextMove) this.#cursor.step(1);
    else this.#cursor.goTo(0);
    this.#timer = this.#cursor.nextMove && setTimeout(this.#advance.bind(this), MOVE_EVERY_MS / this.#speed);
    this.#onChange();
  }

  #changeSpeed(): void {
    this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + 1] ?? 1;
    fill(document, { speed: `${this.#speed === 0.5 ? '½' : this.#speed}×` });
  }
}
