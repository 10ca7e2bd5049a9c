import { hasMedalAtStake } from '../daily/medals';
import type { Advice, Advisor } from './hint-source';
import { find } from '../ui/kit/elements';
import type { Messages } from '../ui/kit/notices';
import type { Controller } from '../play/mid-end';

const WORDS: Record<Advice['verdict'] | 'checking', string> = {
  winnable: 'Winnable',
  unwinnable: 'Lost',
  unknown: 'Unknown',
  checking: 'Checking…',
};

/** The optional mark that says, after each move, whether the game can still be won. */
export class Indicator {
  readonly #controller: Controller;
  readonly #messages: Messages;
  readonly #mark = find('#indicator', HTMLElement);
  #interest = new AbortController();
  #announced: string | undefined;

  constructor(controller: Controller, messages: Messages) {
    this.#controller = controller;
    this.#messages = messages;
  }

  async update(isOn: boolean, advisor: Advisor): Promise<void> {
    const { session } = this.#controller.live;
    this.#interest.abort();
    this.#mark.hidden = !isOn || session.isWon || hasMedalAtStake(session.record);
    if (this.#mark.hidden) return;
    const { signal } = (this.#interest = new AbortController());
    if (session.canUndo) this.#controller.assist(0);
    this.#show('checking');
    const { verdict } = await advisor.judge(session.position, signal);
    if (signal.aborted) return;
    this.#show(verdict);
    if (verdict !== this.#announced) this.#messages.addAnnouncement(`Position: ${WORDS[verdict]}.`);
    this.#announced = verdict;
  }

  /** A hint, or the search for par, may settle what the indicator's own short search could not. */
  catchUp(advisor: Advisor): void {
    if (this.#mark.hidden || this.#mark.dataset['verdict'] !== 'unknown') return;
    this.#show(advisor.known(this.#controller.live.session.position).verdict);
  }

  #show(state: keyof typeof WORDS): void {
    this.#mark.dataset['verdict'] = state;
    this.#mark.textContent = WORDS[state];
  }
}
