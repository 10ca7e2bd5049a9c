import type { Game } from '../../games/catalogue';
import type { Session } from '../../play/session';
import { formatDuration } from '../../play/stopwatch';
import { buttonsFor, fill } from '../kit/elements';

/** The figures and buttons that show the state of the game. */
export class Scoreboard {
  readonly #game: Game;
  readonly #mayUndo: boolean;
  #tick: ReturnType<typeof setTimeout> | undefined;

  constructor(game: Game, mayUndo: boolean) {
    this.#mayUndo = mayUndo;
    this.#game = game;
  }

  show(session: Session): void {
    const { line, record, position } = session;
    const { rules } = this.#game;
    fill(document, {
      moves: line.moves.length,
      points: rules.points?.(line) ?? '',
      breaks: position.reduce((sum, place) => sum + (rules.breaksIn?.(place) ?? 0), 0),
      undos: record.undos,
      hints: record.hints,
    });
    const available = {
      undo: session.canUndo && this.#mayUndo,
      redo: session.canRedo,
      hint: !session.isWon,
      solution: !session.isWon,
      restart: session.canUndo && this.#mayUndo,
      'give-up': session.canGiveUp,
    };
    for (const [action, enabled] of Object.entries(available)) {
      // Not `disabled`, which would drop the focus of someone who undoes back to the start.
      for (const button of buttonsFor(action)) button.setAttribute('aria-disabled', String(!enabled));
    }
    this.#showTime(session);
  }

  #showTime(session: Session): void {
    clearTimeout(this.#tick);
    const { elapsedMs } = session.record;
    fill(document, { time: formatDuration(elapsedMs) });
    if (session.clockIsRunning)
      this.#tick = setTimeout(this.#showTime.bind(this, session), 1000 - (elapsedMs % 1000));
  }
}
