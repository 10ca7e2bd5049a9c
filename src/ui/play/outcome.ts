import { plural } from '../../core/words';
import type { Session } from '../../play/session';
import { prefersStillness } from '../../table/look';
import { buttonsFor, find } from '../kit/elements';
import type { Messages } from '../kit/notices';
import { puzzleName } from '../board/puzzle-name';
import { openSheet } from '../kit/sheets';
import type { OutcomeView } from '../../play/mid-end';

export interface WaysOn {
  readonly undo: () => void;
  readonly restart: () => void;
  readonly newGame: () => void;
  readonly playAgain: () => void;
  readonly takeUp: () => void;
}

type State = 'playing' | 'stuck' | 'given-up' | 'won';

export const STUCK = 'Stuck: no move helps from here.';

const review = (): void => buttonsFor('review')[0]?.click();

/** Long enough to see the cards fly before the result covers them. */
export const celebrationMs = (): number => (prefersStillness() ? 0 : 1600);

/** Tells the player when a game is stuck, given up or won, and offers the ways on. */
export class Outcome implements OutcomeView {
  readonly #messages: Messages;
  readonly #ways: WaysOn;
  readonly #result = find('#result', HTMLDialogElement);
  #state: State | undefined;
  #moves = 0;
  #resultTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(messages: Messages, ways: WaysOn) {
    this.#messages = messages;
    this.#ways = ways;
    this.#result.addEventListener('close', () => {
      if (this.#state !== 'won') return;
      messages.show('outcome', {
        text: `You won in ${plural(this.#moves, 'move')}.`,
        actions: { Result: openSheet.bind(null, 'result'), 'Play again': ways.playAgain },
      });
    });
  }

  reset(): void {
    this.#state = undefined;
  }

  show(session: Session, stuck: boolean): void {
    const { status } = session.record;
    const state = status === 'playing' && stuck ? 'stuck' : status;
    if (state === this.#state) return;
    const justHappened = this.#state !== undefined;
    this.#state = state;
    this.#moves = session.line.moves.length;
    clearTimeout(this.#resultTimer);
    this.#result.close();
    this.#messages.clear('outcome');
    const { undo, restart, newGame, takeUp } = this.#ways;
    if (state === 'stuck') {
      this.#messages.clear('dead deal');
      const back = session.canUndo ? { Undo: undo, Restart: restart, Review: review } : {};
      this.#messages.show('outcome', {
        text: STUCK,
        actions: { ...back, 'New game': newGame },
      });
    } else if (state === 'given-up') {
      const actions = {
        'Take it up again': takeUp,
        Review: review,
        'New game': newGame,
      };
      this.#messages.show('outcome', { text: `You gave up ${puzzleName(session.record)}.`, actions });
    } else if (state === 'won') {
      const delay = justHappened ? celebrationMs() : 0;
      this.#resultTimer = setTimeout(() => openSheet('result'), delay);
    }
  }
}
