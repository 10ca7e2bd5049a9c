import CoachWorker from '../../coach/worker?worker';
import type { Report } from '../../core/question';
import type { Game } from '../../games/catalogue';
import type { Adviser, AskCoach } from '../../hints/adviser';
import { SolverClient, type StartWorker } from '../../hints/solver-client';
import SolverWorker from '../../solver/worker?worker';
import { isHidden } from '../shell/page-life';
import { reloadIfStale } from '../shell/stale';
import type { Par } from '../../hints/par';
import { t } from '../../i18n/t';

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

const NETWORKS = import.meta.glob('../../games/*/networks.json', { import: 'default' });
const WEIGHTS = import.meta.glob('../../coach/**/weights.json', { import: 'default' });

/** What a family's coaches have learnt: the general one's networks, or the weights of its own courses. */
async function learntBy({ id }: Game['family']): Promise<unknown> {
  const courses = Object.entries(WEIGHTS)
    .filter(([path]) => path.startsWith(`../../coach/${id}/`))
    .map(async ([path, load]) => [path.split('/').slice(3, -1).join('/'), await load()] as const);
  return {
    weights: Object.fromEntries(await Promise.all(courses)),
    networks: await NETWORKS[`../../games/${id}/networks.json`]?.(),
  };
}

function coachStarter({ family, adviser }: Game): StartWorker | undefined {
  if (adviser !== 'coach') return undefined;
  return (hear, fail) => {
    const worker = starterOf(CoachWorker)(hear, fail) as Worker;
    const ready = learntBy(family).then(
      (learnt) => {
        worker.postMessage(learnt);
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
  const [solver, coach] = [starterOf(SolverWorker), coachStarter(game)].map(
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
export function parMeaning({ verdict, moves: par, isProved, settled }: Par): string {
  if (par !== undefined) return t.par.meaning[isProved ? 'proved' : 'found']({ par });
  return verdict === 'unwinnable' || (verdict === 'unknown' && settled) ? t.par.meaning[verdict]() : '';
}
