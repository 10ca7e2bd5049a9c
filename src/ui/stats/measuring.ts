import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import { Analysis, type Note } from '../../core/analysis';
import type { Remark } from '../../core/coaching';
import { dealPosition, type DealId } from '../../core/deal';
import type { ReviewQuestion } from '../../core/question';
import { replay } from '../../core/replay';
import { gameWithId, type Game } from '../../games/catalogue';
import type { Summary } from '../../play/summary';
import { accuracyOf, decisionsIn } from '../../review/chances';
import { accuracy, judgedMoves } from '../../review/figures';
import { reviewOf, type Reviewed } from '../../review/link';
import { saveMeasures, type Measures } from '../../storage/measure-store';
import { openCoach, openSolver } from '../board/solver';
import type { SitePage } from '../shell/site-page';

/* Levels and accuracy take seconds a game, so they are worked out while the page is open, and kept. */

/** For each figure, on one visit. A long history fills in over several. */
const MOST_GAMES = 40;

const FIND_MS = 10_000;

/** Each resolves to nothing if its worker could not be kept alive, and to null if there is no answer. */
type Measuring = Promise<number | null | undefined>;

async function using<Thinker extends { close: () => void }>(
  thinker: Thinker,
  work: (thinker: Thinker) => Measuring,
): Measuring {
  return work(thinker).finally(thinker.close);
}

function measureLevel(game: Game, deal: DealId): Measuring {
  if (game.family.hidesCards)
    return using(openCoach(game), ({ ask }) => ask({ purpose: 'review', question: { kind: 'grade', deal } }));
  const question = { position: dealPosition(game.rules, deal), findMs: FIND_MS, shortenMs: 0, grade: true };
  return using(openSolver(game), async ({ ask }) => {
    const answer = await ask({ purpose: 'par', question });
    return answer && (answer.grade ?? null);
  });
}

const accuracyBySolver = ({ game, deal, moves, hinted = [] }: Reviewed): Measuring =>
  using(openSolver<ReviewQuestion, Note>(game), async ({ ask }) => {
    const analysis = new Analysis(moves);
    await ask({
      purpose: 'review',
      question: { deal, moves, known: [] },
      onProgress: analysis.add.bind(analysis),
    });
    const own = judgedMoves(analysis).filter(({ move }) => !hinted.includes(move));
    if (analysis.progress < 1) return undefined;
    return own.length > 0 ? accuracy(own) : null;
  });

const accuracyByCoach = ({ game, deal, moves, hinted = [] }: Reviewed): Measuring =>
  using(openCoach(game), async ({ ask }) => {
    const remarks: Remark[] = [];
    const onProgress = (remark: Remark): void => void (remarks[remark.at] = remark);
    await ask({ purpose: 'review', question: { kind: 'review', deal, moves }, onProgress });
    const own = decisionsIn(remarks, replay(game.rules, dealPosition(game.rules, deal), moves).moves, hinted);
    if (remarks.length <= moves.length) return undefined;
    return own.length > 0 ? accuracyOf(own) : null;
  });

/** FreeCell has neither a proved par nor a coach. */
export const hasAccuracy = ({ provesPar, family }: Game): boolean => provesPar ?? family.hidesCards;

/** One figure of one game. */
interface Job {
  readonly figure: 'level' | 'accuracy';
  readonly game: Game;
  readonly summary: Summary;
}

async function measure(
  { store }: SitePage,
  { figure, game, summary: { id, deal, at } }: Job,
): Promise<Measures | undefined> {
  const measures = { game: game.id, deal, accuracy: {} };
  if (figure === 'level') {
    const level = await measureLevel(game, deal);
    return level === undefined ? undefined : { ...measures, level };
  }
  const record = await store.get(id);
  const judge = game.family.hidesCards ? accuracyByCoach : accuracyBySolver;
  const percent = typeof record === 'object' ? await judge(reviewOf(game, record)) : undefined;
  return percent === undefined ? undefined : { ...measures, accuracy: { [id]: { percent, at } } };
}

/** Measures, newest first and one at a time, the accuracy of the game on show and then the levels of all. */
export function measureGames(
  page: SitePage,
  games: ReadonlySignal<readonly Summary[] | undefined>,
  onShow: ReadonlySignal<Game | undefined>,
): void {
  const done = { level: new Set<string>(), accuracy: new Set<string>() };
  const isBusy = signal(false);
  const jobFor = (figure: Job['figure'], isDue: (summary: Summary) => boolean): Job | undefined => {
    const summary = games.value?.find(
      (one) => one[figure] === undefined && isDue(one) && !done[figure].has(one.id),
    );
    const game = gameWithId(summary?.game);
    return summary && game && done[figure].size < MOST_GAMES ? { figure, game, summary } : undefined;
  };
  const run = async (job: Job): Promise<void> => {
    const { id } = job.summary;
    done[job.figure].add(id);
    const measures = await measure(page, job);
    // It may have been deleted or erased meanwhile.
    if (measures && games.peek()?.some((one) => one.id === id)) await saveMeasures(page.database, measures);
    await page.readAgain();
    isBusy.value = false;
  };
  effect(() => {
    if (isBusy.value) return;
    const shown = onShow.value;
    const job =
      (shown && hasAccuracy(shown)
        ? jobFor('accuracy', ({ game, outcome }) => game === shown.id && outcome !== 'playing')
        : undefined) ?? jobFor('level', ({ game }) => gameWithId(game) !== undefined);
    if (!job) return;
    isBusy.value = true;
    void untracked(() => run(job));
  });
}
