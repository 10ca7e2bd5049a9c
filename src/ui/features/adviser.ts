import type { Report } from '../../core/question';
import type { Game } from '../../games/catalogue';
import type { Networks } from '../../games/tuning';
import type { Adviser, AskCoach } from '../../hints/adviser';
import { SolverClient, type StartWorker } from '../../hints/solver-client';
import SolverWorker from '../../solver/worker?worker';
import { isHidden } from '../shell/page-life';
import { reloadIfStale } from '../shell/stale';
import type { Par } from '../../hints/par';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';

/** Each holds one family's planner and weights, but for the general one, which is sent its weights. */
const COACH_WORKERS = import.meta.glob<new () => Worker>('../../coach/*/worker.ts', {
  query: '?worker',
  import: 'default',
  eager: true,
});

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
      void reloadIfStale();
      fail();
    };
    return worker;
  };

const NETWORKS = import.meta.glob<Networks>('../../games/*/networks.json', { import: 'default' });

function coachStarter({ id }: Game['family']): StartWorker | undefined {
  const loadNetworks = NETWORKS[`../../games/${id}/networks.json`];
  const Script = COACH_WORKERS[`../../coach/${loadNetworks ? 'general' : id}/worker.ts`];
  if (!Script || !loadNetworks) return Script && starterOf(Script);
  return (hear, fail) => {
    const worker = starterOf(Script)(hear, fail) as Worker;
    const ready = loadNetworks().then(
      (networks) => {
        worker.postMessage(networks);
        return worker;
      },
      () => {
        void reloadIfStale();
        fail();
      },
    );
    return {
      postMessage: (order) => void ready.then((informed) => informed?.postMessage(order)),
      terminate: worker.terminate.bind(worker),
    };
  };
}

/** Its workers start when they are first asked. Unless others are waiting for them, they rest while the page is hidden. */
export function openAdviser(
  game: Game,
  { restsWhenHidden } = { restsWhenHidden: true },
): Adviser & { readonly close: () => void } {
  // The coach has a worker of its own, so that its hints never wait for a proof.
  const [solver, coach] = [starterOf(SolverWorker), coachStarter(game.family)].map(
    (start) => start && new SolverClient<unknown, unknown>(game.id, start),
  );
  const pause = (paused: boolean): void => {
    for (const client of [solver, coach]) client?.pause(paused);
  };
  const stop = isHidden.subscribe((hidden) => {
    pause(hidden && restsWhenHidden);
  });
  return {
    game,
    // A worker answers each kind of question with its own kind of reply.
    ask: solver?.ask as Adviser['ask'],
    askCoach: coach?.ask as AskCoach | undefined,
    close: (): void => {
      stop();
      pause(true);
    },
  };
}

/** What a deal's par is and how sure it is, in a sentence. */
export function parMeaning({ adviser }: Game, { verdict, moves: par, kind, settled }: Par): string {
  if (verdict === 'winnable')
    // The solver's own sentence says so already.
    return sentences(
      t.par.meaning[kind]({ par, adviser }),
      adviser === 'coach' && kind !== 'solver' && t.par.knewAll(),
    );
  return verdict === 'unwinnable' || settled ? t.par.meaning[verdict]() : '';
}
