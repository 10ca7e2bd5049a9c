import { progressOf, type Progress } from '../../daily/progress';
import { FIRST_DAILY } from '../../daily/schedule';
import { GAMES, type Game } from '../../games/catalogue';
import { longDate, monthStart, weekdayName } from '../../play/calendar';
import { formatAddress } from '../shell/addresses';
import { fill, find, onActions } from '../kit/elements';
import { chosenGame, openPage, readChoices, rememberChoices } from '../shell/site-page';
import { everyMinute, msToMidnight, onNewDay, today } from '../shell/today';
import { clampMonth, showCalendar } from './calendar';
import { puzzleRow } from './puzzle-list';

const { store, messages, follow } = openPage();
const picker = find('select[name="game"]', HTMLSelectElement);
let progress = new Map<Game, Progress>();
let month = monthStart(today());

function showCountdown(): void {
  const minutes = Math.ceil(msToMidnight() / 60_000);
  const hours = Math.floor(minutes / 60);
  fill(document, {
    today: `${weekdayName(today())} ${longDate(today())}`,
    countdown:
      today() < FIRST_DAILY
        ? `The first puzzles come on ${longDate(FIRST_DAILY)}. Is this device’s date right?`
        : `New puzzles in ${hours > 0 ? `${hours} h ` : ''}${minutes % 60} min`,
  });
}

function showMonth(step = 0): void {
  const game = chosenGame(picker);
  if (!game) return;
  month = clampMonth(monthStart(month, step), today());
  showCalendar({ game, month, today: today(), progress: progress.get(game) ?? new Map() });
  find('#back-to-table', HTMLAnchorElement).href = formatAddress(game);
}

async function refresh(): Promise<void> {
  const read = GAMES.map(async (game) => [game, progressOf(game, await store.ofDaily(game.id))] as const);
  progress = new Map(await Promise.all(read));
  const rows = [...progress].map(([game, days]) => puzzleRow(game, today(), days, messages));
  find('#puzzles', HTMLElement).replaceChildren(...(today() < FIRST_DAILY ? [] : rows));
  showMonth();
}

readChoices([picker], messages);
picker.addEventListener('change', () => {
  rememberChoices([picker]);
  showMonth();
});
onActions({ earlier: showMonth.bind(null, -1), later: showMonth.bind(null, 1) });
showCountdown();
everyMinute(showCountdown);
onNewDay(() => {
  month = monthStart(today());
  void refresh();
});
follow(refresh);
