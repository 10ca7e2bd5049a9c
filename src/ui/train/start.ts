import { effect, signal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Puzzle } from '../../play/puzzle';
import { ratingNow } from '../../puzzles/rating';
import { loadShipped } from '../../puzzles/shipped';
import { PuzzleStore } from '../../storage/puzzle-store';
import { bindCommands } from '../board/commands';
import { tableSettings } from '../board/table-settings';
import { readOption } from '../kit/choices';
import { fill, find } from '../kit/elements';
import { copyText } from '../kit/share';
import { openSheet } from '../kit/sheets';
import { fullLink, puzzleAddress } from '../shell/addresses';
import { openApp } from '../shell/app';
import { whenSeenAgain } from '../shell/page-life';
import { startPageServices } from '../shell/page-services';
import { syncWhenPaired } from '../features/pairing/start';
import { onNews, reloadWhenErased } from '../shell/tabs';
import { showMistakes } from './mistake-list';
import { puzzleTable } from './puzzle-table';
import { Training } from './training';

const app = openApp();
syncWhenPaired(app);
const { notices } = app;
const current = signal<Puzzle | undefined>(undefined);

function copyLink(): void {
  const puzzle = current.peek();
  if (puzzle?.rating === undefined) notices.say(t.train.onlyHere());
  else void copyText(fullLink(puzzleAddress(puzzle.id)), notices.say, t.kit.linkCopied());
}

function train(training: Training): void {
  const show = (puzzle: Puzzle | undefined): void => {
    const game = gameWithId(puzzle?.game);
    if (!puzzle || !game) return;
    putOnTable(game, puzzle);
    current.value = puzzle;
    history.replaceState(null, '', puzzleAddress(puzzle.id));
  };
  const putOnTable = puzzleTable(app, training, () => {
    show(training.after(current.peek()));
    find('[data-table]', HTMLElement).focus({ preventScroll: true });
  });
  const [typed, wantsList] = [readOption('puzzle'), location.hash === '#mistakes'];
  const named = typed === null ? undefined : training.withId(typed);
  show(named ?? training.after());
  if (typed !== null && !named)
    notices.show('address', { text: t.train.noSuchPuzzle({ text: typed }), isAboutCards: true });
  if (wantsList) showMistakes(training);
  bindCommands({ mistakes: showMistakes.bind(null, training), 'copy-link': copyLink });
  effect(() => {
    const [rating, estimate] = [ratingNow(training.rated.value), current.value?.rating];
    const ofPuzzle =
      estimate === undefined ? t.train.ownIsUnrated() : t.train.puzzleRating({ rating: estimate });
    fill(document, { rating, 'rating-meaning': sentences(t.train.ratingMeaning({ rating }), ofPuzzle) });
  });
  onNews(() => void training.reload());
  whenSeenAgain(() => void training.reload());
}

async function start(): Promise<void> {
  const [shipped] = await Promise.all([loadShipped().catch(() => undefined), app.ready]);
  if (shipped) {
    const training = new Training(shipped, new PuzzleStore(app.database));
    await training.reload();
    train(training);
  } else notices.show('address', { text: t.site.notFetched() });
  startPageServices(notices);
}

bindCommands({
  menu: openSheet.bind(null, 'menu'),
  keys: openSheet.bind(null, 'keys'),
  settings: tableSettings(app.settings),
});
reloadWhenErased();
void start();
