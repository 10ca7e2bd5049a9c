import type { Answer, Question, Report, ReviewQuestion } from '../../core/question';
import type { Game } from '../../games/catalogue';
import { SolverClient, type Ask, type StartWorker } from '../../hints/solver-client';
import { isHidden } from '../shell/page-life';
import SolverWorker from '../../solver/worker?worker';

const startWorker: StartWorker = (hear, fail) => {
  const worker = new SolverWorker();
  worker.onmessage = ({ data }: MessageEvent<Report>): void => {
    hear(data);
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    console.warn('The solver failed.', event.message);
    fail();
  };
  return worker;
};

export interface Solver<Asked = Question, Reply = Answer> {
  readonly ask: Ask<Asked, Reply>;
  /** Ends the worker, which gives its memory back. */
  readonly close: () => void;
}

/** A solver in a worker of its own. Unless others are waiting for it, it rests while the page is hidden. */
export function openSolver<Asked extends Question | ReviewQuestion = Question, Reply = Answer>(
  game: Game,
  { restsWhenHidden } = { restsWhenHidden: true },
): Solver<Asked, Reply> {
  const client = new SolverClient<Asked, Reply>(game.id, startWorker);
  const stop = isHidden.subscribe((hidden) => {
    client.pause(hidden && restsWhenHidden);
  });
  return {
    ask: client.ask,
    close: (): void => {
      stop();
      client.pause(true);
    },
  };
}
