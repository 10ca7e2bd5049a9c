import { effect, signal, untracked, type ReadonlySignal } from '@preact/signals-core';
import { gameWithId, type Game } from '../../games/catalogue';
import { gradeOfDeal, type Adviser } from '../../hints/adviser';
import type { Summary } from '../../play/summary';
import { hasAccuracy, measureAccuracy } from '../../review/accuracy';
import { reviewOf } from '../../review/link';
import { winsToSetBesideCoach } from '../../stats/achievements';
import type { Career } from '../../stats/career';
import { saveMeasures, type Measures } from '../../storage/measure-store';
import { openAdviser } from '../features/adviser';
import type { SitePage } from '../features/site-page';

/* Levels, accuracy and the coach's own games take seconds each, so they are worked out while the page is open, and kept. */

/** For each figure, on one visit. A long history fills in over several. */
const MOST_GAMES = 40;

/** One figure of one game. */
interface Job {
  readonly figure: 'level' | 'accuracy' | 'coach';
  readonly game: Game;
  readonly summary: Summary;
}

async function measure(
  { store }: SitePage,
  adviser: Adviser,
  { figure, game, summary: { id, deal, at } }: Job,
): Promise<Measures | undefined> {
  const measures = { game: game.id, deal, accuracy: {} };
  if (figure === 'level') {
    const level = await gradeOfDeal(adviser, deal, 'review');
    return level === undefined ? undefined : { ...measures, level };
  }
  if (figure === 'coach') {
    const coach = await adviser.askCoach?.({ purpose: 'review', question: { kind: 'result', deal } });
    return coach && { ...measures, coach };
  }
  const record = await store.get(id);
  const percent =
    typeof record === 'object' ? await measureAccuracy(adviser, reviewOf(game, record)) : undefined;
  return percent === undefined ? undefined : { ...measures, accuracy: { [id]: { percent, at } } };
}

/** Measures, newest first and one at a time, the accuracy of the game on show, the coach's games and the levels of all. */
export function measureGames(
  page: SitePage,
  games: ReadonlySignal<readonly Summary[] | undefined>,
  onShow: ReadonlySignal<Game | undefined>,
  career: ReadonlySignal<Career>,
): void {
  const done = { level: new Set<string>(), accuracy: new Set<string>(), coach: new Set<string>() };
  const isBusy = signal(false);
  const jobFor = (
    figure: Job['figure'],
    isDue: (summary: Summary) => boolean,
    among = games.value,
  ): Job | undefined => {
    const summary = among?.find(
      (one) => one[figure] === undefined && isDue(one) && !done[figure].has(one.id),
    );
    const game = gameWithId(summary?.game);
    return summary && game && done[figure].size < MOST_GAMES ? { figure, game, summary } : undefined;
  };
  const run = async (job: Job): Promise<void> => {
    const { id } = job.summary;
    done[job.figure].add(id);
    const adviser = openAdviser(job.game);
    const measures = await measure(page, adviser, job).finally(adviser.close);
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
        : undefined) ??
      jobFor(
        'coach',
        ({ game }) => gameWithId(game)?.adviser === 'coach',
        winsToSetBesideCoach(career.value),
      ) ??
      jobFor('level', ({ game }) => gameWithId(game) !== undefined);
    if (!job) return;
    isBusy.value = true;
    void untracked(() => run(job));
  });
}
