import { computed, effect, signal } from '@preact/signals-core';
import { readProgress, type Progress } from '../../daily/progress';
import { hasDailyOn } from '../../daily/puzzles';
import { cabinetOf, datesInStreak, datesWon, streaksOf } from '../../daily/streak';
import { gameWithId, type Game } from '../../games/catalogue';
import { FIRST_DAILY } from '../../games/family';
import { t } from '../../i18n/t';
import { addDays, isDate, monthStart, startOf } from '../../play/calendar';
import { bindActions, type Action } from '../kit/actions';
import { choicesInAddress, keepInAddress, readOption } from '../kit/choices';
import { fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { openSitePage } from '../features/site-page';
import { hereAndNow, now, today } from '../shell/today';
import { clampMonth, showCalendar } from './calendar';
import { puzzleRow } from './puzzle-list';
import { showCabinet } from './trophy';
import { follow } from '../kit/follow';

const progress = signal<ReadonlyMap<Game, Progress> | undefined>(undefined);
const { notices } = openSitePage(async ({ store }) => {
  const isFirst = !progress.value;
  progress.value = await readProgress(store);
  // A link that names a game is to its calendar, which on a phone lies under today's puzzles.
  if (isFirst && (readOption('game') || location.hash))
    find('#calendar', HTMLElement).scrollIntoView({ block: 'nearest' });
});
const choices = choicesInAddress(['game'], notices);
const linkedMonth = `${readOption('month') ?? ''}-01`;
const wantedMonth = signal(isDate(linkedMonth) ? linkedMonth : today.value);
const month = computed(() => clampMonth(wantedMonth.value, today.value));

const all = computed(() => [...(progress.value?.values() ?? [])]);
const streaks = computed(() => streaksOf(all.value, hereAndNow()));

function turnTo(wanted: string): void {
  wantedMonth.value = wanted;
  keepInAddress('month', month.value.slice(0, 7), 'calendar');
}

function turnMonth(months: number): Action {
  const next = (): string => clampMonth(monthStart(month.value, months), today.value);
  const run = (): void => {
    turnTo(next());
  };
  return { run, isEnabled: () => next() !== month.value };
}

bindActions({ earlier: turnMonth(-1), later: turnMonth(1) });
follow(
  () => today.value,
  (date, isFirst) => {
    if (!isFirst) wantedMonth.value = date;
  },
);
effect(() => {
  const minutes = Math.ceil((startOf(addDays(today.value, 1)) - now.value) / 60_000);
  fill(document, {
    today: t.daily.date({ date: today.value }),
    countdown:
      today.value < FIRST_DAILY
        ? t.daily.tooEarly({ first: FIRST_DAILY })
        : t.daily.countdown({ hours: Math.floor(minutes / 60), minutes: minutes % 60 }),
  });
});
effect(() => {
  const games = [...(progress.value ?? [])].filter(([game]) => hasDailyOn(game, today.value));
  const rows = games.map(([game, days]) =>
    puzzleRow(game, today.value, days, streaks.value.current, notices.say),
  );
  find('#puzzles', HTMLElement).replaceChildren(...rows);
});
effect(() => {
  const game = gameWithId(choices.value.game);
  const days = game && progress.value?.get(game);
  if (!days) return;
  showCalendar({ game, month: month.value, today: today.value, progress: days, all: all.value });
  find('#back-to-table', HTMLAnchorElement).href = gameAddress(game);
});
effect(() => {
  const { current, best } = streaks.value;
  fill(document, {
    'current-streak': current,
    'best-streak': best,
    'days-won': datesWon(all.value).size,
    'streak-state': t.daily.streakState({ days: current, isSafe: datesInStreak(all.value).has(today.value) }),
  });
});
follow(
  () => cabinetOf(all.value, today.value),
  (months) => {
    showCabinet(months, (wanted) => {
      turnTo(wanted);
      find('#calendar', HTMLElement).scrollIntoView();
    });
  },
);
