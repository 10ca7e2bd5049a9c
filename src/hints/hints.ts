import { adviceWords } from '../core/words';
import { hasMedalAtStake } from '../daily/medals';
import type { Advice, Advisor } from './hint-source';
import type { Advised } from './winning-lines';
import { guessMove } from './guess';
import { buttonsFor } from '../ui/kit/elements';
import type { Messages } from '../ui/kit/notices';
import { confirmSheet } from '../ui/kit/sheets';
import type { Controller } from '../play/mid-end';

/** An answer that comes sooner than this needs no word of thinking before it. */
const THINKING_DELAY_MS = 150;

export const RACED = 'You are racing this deal, so hints and par are off until you are done.';

/** The Hint button: a winning move, or the news that there is none, or a guess that is called a guess. */
export class Hints {
  readonly #controller: Controller;
  readonly #messages: Messages;
  readonly #advisor: () => Advisor;
  readonly #isRaced: () => boolean;
  /** Ends whatever is being worked out for the position on the table. */
  #interest = new AbortController();
  #busy = false;
  #counted = false;
  #hasOwnedUp = false;

  constructor(controller: Controller, messages: Messages, advisor: () => Advisor, isRaced: () => boolean) {
    this.#isRaced = isRaced;
    this.#controller = controller;
    this.#messages = messages;
    this.#advisor = advisor;
  }

  /** For a new position on the table. */
  reset(): void {
    this.#interest.abort();
    this.#counted = false;
    this.#messages.clear('hint');
  }

  async hint(): Promise<void> {
    if (this.#busy) return;
    const advice = await this.consult();
    const { rules, position, line } = this.#controller.live.session;
    if (advice?.verdict === 'winnable') {
      // Once a visit is enough, and a longer notice hides more of a small table.
      const hidesCards = !this.#hasOwnedUp && position.some(({ faceDown }) => faceDown > 0);
      this.#hasOwnedUp ||= hidesCards;
      this.#show(
        advice,
        false,
        `${adviceWords(position, advice.move)}${hidesCards ? ' Hints know the face-down cards.' : ''}`,
      );
    } else if (advice?.verdict === 'unknown') {
      const guess = guessMove(rules, position, line.positions);
      const doubt = 'The solver cannot tell if this can be won.';
      if (guess)
        this.#show(
          { move: guess, isAlone: false },
          true,
          `${doubt} A guess: ${adviceWords(position, guess)}`,
        );
      else this.#messages.show('hint', { text: `${doubt} There is no new move to try.` });
    }
  }

  /** The solver's advice, or nothing if the player has moved on. A lost position is explained here. */
  async consult(): Promise<Advice | undefined> {
    const { isWon, position, record } = this.#controller.live.session;
    if (isWon || this.#isRaced()) {
      this.#messages.say(isWon ? 'The game is already won.' : RACED);
      return undefined;
    }
    if (hasMedalAtStake(record) && !(await confirmSheet('daily-help'))) return undefined;
    // The table may have changed while the question stood, through another tab.
    if (position !== this.#controller.live.session.position) return undefined;
    const advice = await this.#thinking((signal) => this.#advisor().recommend(position, signal));
    if (advice?.verdict === 'unwinnable') this.#explainLoss();
    return advice;
  }

  #show(advised: Advised, isGuess: boolean, text: string): void {
    this.#count();
    this.#controller.showHint(advised, isGuess);
    this.#messages.show('hint', { text, seconds: 15 });
  }

  /** Asking twice about one position is one hint. */
  #count(): void {
    if (!this.#counted) this.#controller.assist(1);
    this.#counted = true;
  }

  #explainLoss(): void {
    if (this.#advisor().facts.verdict === 'unwinnable') {
      const actions = { 'New game': this.#controller.newGame };
      this.#messages.show('dead deal', {
        text: 'This deal cannot be won, so no move leads to a win.',
        actions,
      });
      return;
    }
    this.#count();
    const actions = { 'Back to the last winnable position': (): void => void this.#goBack() };
    // This says more than "stuck", and there is no room for both on a phone.
    this.#messages.clear('outcome');
    this.#messages.show('hint', { text: 'This position cannot be won.', actions });
  }

  async #goBack(): Promise<void> {
    const { stepPositions } = this.#controller.live.session;
    const outcome = await this.#thinking(async (signal) => ({
      last: await this.#advisor().lastWinnable(stepPositions, signal),
    }));
    if (!outcome) return;
    const { last } = outcome;
    if (last) this.#controller.undoTo(last.index);
    const found = last?.certain ? 'that can be won' : 'that is known to be winnable';
    this.#messages.say(
      last ? `This is the last position ${found}.` : 'The solver found no win from any earlier position.',
    );
  }

  async #thinking<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> {
    this.#interest.abort();
    const { signal } = (this.#interest = new AbortController());
    const timer = setTimeout(() => {
      this.#messages.show('thinking', { text: 'Thinking…', seconds: 120 });
    }, THINKING_DELAY_MS);
    const stop = (): void => {
      clearTimeout(timer);
      this.#messages.clear('thinking');
      this.#setBusy(false);
    };
    this.#setBusy(true);
    signal.addEventListener('abort', stop);
    const result = await work(signal);
    if (signal.aborted) return undefined;
    stop();
    return result;
  }

  #setBusy(busy: boolean): void {
    this.#busy = busy;
    for (const button of buttonsFor('hint')) button.setAttribute('aria-busy', String(busy));
  }
}
