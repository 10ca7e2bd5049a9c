import { effect, signal } from '@preact/signals-core';
import { gameWithId } from '../../games/catalogue';
import { sentences } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { Puzzle } from '../../play/puzzle';
import { ratingNow } from '../../puzzles/rating';
import { isRetired, loadShipped } from '../../puzzles/shipped';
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
import { chooseByAddress, followChoice } from './puzzle-choice';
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

const openChoice = (): void => void openSheet('choose-puzzles');

/** Shows the puzzle that the address asks for, or else the next one, and says what could not be had. */
function openAddress(training: Training, show: (puzzle: Puzzle | undefined) => void): void {
  const [text, badChoice] = [readOption('puzzle'), chooseByAddress(training)];
  // It may be as a person types it, such as "#12".
  const id = text?.normalize('NFKC').trim().replace(/^#/, '') ?? '';
  const named = training.withId(id);
  show(named ?? training.after());
  if (text !== null && !named) {
    const why = isRetired(training.shipped, id) ? t.train.retired({ id }) : t.train.noSuchPuzzle({ text });
    notices.show('address', { text: why, isAboutCards: true });
  }
  if (badChoice)
    notices.show('choice', {
      text: badChoice,
      actions: { [t.train.choose()]: openChoice },
      isAboutCards: true,
    });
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
  const wantsList = location.hash === '#mistakes';
  openAddress(training, show);
  if (wantsList) showMistakes(training);
  followChoice(training, () => {
    notices.clear('address', 'choice');
    if (!training.chosen.peek().some(({ id }) => id === current.peek()?.id)) show(training.after());
  });
  bindCommands({
    'choose-puzzles': openChoice,
    mistakes: showMistakes.bind(null, training),
    'copy-link': copyLink,
  });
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
    const training = new Training(shipped, new PuzzleStore(app.database), app.settings);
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
