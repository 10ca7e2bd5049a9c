import { batch, computed, effect, signal } from '@preact/signals-core';
import { lineUpOn } from '../../daily/line-up';
import { readProgress, type Progress } from '../../daily/progress';
import { loadPuzzle } from '../../daily/puzzles';
import { cabinetOf, datesInStreak, streaksOf } from '../../daily/streak';
import { gameWithId, type Game } from '../../games/catalogue';
import { FIRST_DAILY } from '../../games/family';
import { t } from '../../i18n/t';
import { addDays, isDate, monthStart, startOf } from '../../play/calendar';
import { playedGames } from '../../storage/played';
import { bindActions, type Action } from '../kit/actions';
import { choicesInAddress, choose, keepInAddress, readOption } from '../kit/choices';
import { fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import type { App } from '../shell/app';
import { openSitePage } from '../features/site-page';
import { hereAndNow, now, today } from '../shell/today';
import { clampMonth, gameOn, showCalendar } from './calendar';
import { showLegend } from './legend';
import { seekLevels } from './levels';
import { showToday } from './today-list';
import { showCabinet } from './trophy';
import { follow } from '../kit/follow';

const progress = signal<ReadonlyMap<Game, Progress> | undefined>(undefined);
const played = signal<readonly Game[]>([]);
const lineUp = computed(() => lineUpOn(today.value, played.value));

/** Today's, and then tomorrow's, so that they are there at once for whoever comes again. */
async function seekAllLevels({ database }: App): Promise<void> {
  const tomorrow = addDays(today.value, 1);
  await seekLevels(database, lineUp.value.leading, today.value);
  void seekLevels(database, lineUpOn(tomorrow, played.value).leading, tomorrow);
}

const page = openSitePage(async (app) => {
  const isFirst = !progress.value;
  const read = await Promise.all([readProgress(app.store), playedGames(app.database)]);
  batch(() => {
    [progress.value, played.value] = read;
    const [own] = lineUp.value.leading;
    if (isFirst && own && !readOption('game')) choose(choices, { game: own.id });
  });
  await seekAllLevels(app);
  // A link that names a game is to its calendar, which on a phone lies under today's dailies.
  if (isFirst && (readOption('game') || location.hash))
    find('#calendar', HTMLElement).scrollIntoView({ block: 'nearest' });
});
const choices = choicesInAddress(['game'], page.notices);
const chosen = computed(() => gameWithId(choices.value.game));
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
    if (isFirst) return;
    wantedMonth.value = date;
    void seekAllLevels(page);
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
effect(
  () =>
    progress.value &&
    showToday({
      ...lineUp.value,
      today: today.value,
      progress: progress.value,
      streak: streaks.value.current,
      say: page.notices.say,
    }),
);
effect(() => {
  const game = chosen.value;
  if (!progress.value) return;
  showCalendar({ game, month: month.value, today: today.value, progress: progress.value });
  if (game && readOption('game')) find('#back-to-table', HTMLAnchorElement).href = gameAddress(game);
});
effect(() => {
  const game = gameOn(today.value, chosen.value);
  let isWanted = true;
  showLegend(undefined);
  if (game)
    loadPuzzle(game, today.value).then(
      (puzzle) => {
        if (isWanted) showLegend({ ...puzzle, game });
      },
      () => undefined,
    );
  return (): void => void (isWanted = false);
});
effect(() => {
  const { current, best } = streaks.value;
  fill(document, {
    'current-streak': current,
    'best-streak': best,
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
