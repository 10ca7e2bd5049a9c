import CoachWorker from '../../coach/worker?worker';
import type { Answer, Question, Report } from '../../core/question';
import type { Game } from '../../games/catalogue';
import type { AskCoach } from '../../hints/coaching';
import { SolverClient, type Ask, type StartWorker } from '../../hints/solver-client';
import SolverWorker from '../../solver/worker?worker';
import { isHidden } from '../shell/page-life';

const starterOf =
  (Script: new () => Worker): StartWorker =>
  (hear, fail) => {
    const worker = new Script();
    worker.onmessage = ({ data }: MessageEvent<Report>): void => {
      hear(data);
    };
    worker.onerror = (event): void => {
      event.preventDefault();
      console.warn('A worker failed.', event.message);
      fail();
    };
    return worker;
  };

interface Thinker<Asking> {
  readonly ask: Asking;
  /** Ends the worker, which gives its memory back. */
  readonly close: () => void;
}

function open<Asked, Reply>(
  game: Game,
  Script: new () => Worker,
  restsWhenHidden: boolean,
): Thinker<Ask<Asked, Reply>> {
  const client = new SolverClient<Asked, Reply>(game.id, starterOf(Script));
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

/** A solver in a worker of its own. Unless others are waiting for it, it rests while the page is hidden. */
export const openSolver = <Asked = Question, Reply = Answer>(
  game: Game,
  { restsWhenHidden } = { restsWhenHidden: true },
): Thinker<Ask<Asked, Reply>> => open(game, SolverWorker, restsWhenHidden);

/** The coach has another worker, so that its hints never wait for a proof. Neither starts until it is asked. */
export const openCoach = (game: Game): Thinker<AskCoach> =>
  open(game, CoachWorker, true) as Thinker<AskCoach>;
