import type { DayProgress, Progress } from '../../daily/progress';
import { hasDailyOn } from '../../daily/puzzles';
import { datesInStreak, datesWon, resultOfMonth, streaksOf } from '../../daily/streak';
import { allowance, MEDALS } from '../../daily/medals';
import type { Game } from '../../games/catalogue';
import { FIRST_DAILY } from '../../games/family';
import { t } from '../../i18n/t';
import { dayOfMonth, daysOfMonth, monthStart, type CalendarDate } from '../../play/calendar';
import { cloneTemplate, fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { hereAndNow } from '../shell/today';
import { columnOf, weekStart } from '../features/week';
import { showTrophy } from './trophy';

export function stateWords(day: DayProgress | undefined): string {
  if (!day) return t.daily.notPlayed();
  if (day.best) return t.daily.result({ best: day.best });
  return day.isPlaying ? t.daily.inProgress() : t.daily.givenUp();
}

/** The `data-medal` of a day. */
export const badgeOf = (day: DayProgress | undefined): string => day?.best?.medal ?? (day ? 'begun' : 'none');

export interface CalendarView {
  readonly game: Game;
  /** The first day of the month on show. */
  readonly month: CalendarDate;
  readonly today: CalendarDate;
  readonly progress: Progress;
  /** That of every game, this one included. */
  readonly all: readonly Progress[];
}

/** What every game together has made of each date. */
type Dates = Readonly<Record<'won' | 'inStreak', ReadonlySet<CalendarDate>>>;

/** The nearest month that has a puzzle to play. */
export function clampMonth(month: CalendarDate, today: CalendarDate): CalendarDate {
  const capped = monthStart(month > today ? today : month);
  return capped < FIRST_DAILY ? monthStart(FIRST_DAILY) : capped;
}

function dayCell({ game, today, progress }: CalendarView, dates: Dates, date: CalendarDate): HTMLElement {
  const isOpen = hasDailyOn(game, date) && date <= today;
  const cell = cloneTemplate(isOpen ? 'open-day' : 'closed-day', { day: dayOfMonth(date) });
  if (dayOfMonth(date) === 1) cell.style.gridColumn = columnOf(date);
  if (!isOpen) return cell;
  const day = progress.get(date);
  const isLate = dates.won.has(date) && !dates.inStreak.has(date);
  const isWonElsewhere = dates.won.has(date) && !day?.best;
  const link = find('a', HTMLAnchorElement, cell);
  link.href = gameAddress(game, { daily: date });
  link.title = t.daily.day({ date, state: stateWords(day), isWonElsewhere, isLate });
  link.setAttribute('aria-label', link.title);
  link.classList.toggle('in-streak', dates.inStreak.has(date));
  if (date === today) link.setAttribute('aria-current', 'date');
  find('.medal', HTMLElement, cell).dataset['medal'] = isWonElsewhere ? 'elsewhere' : badgeOf(day);
  return cell;
}

/** One game's month of medals, the month's trophy, and what each medal takes. */
export function showCalendar(view: CalendarView): void {
  const { game, month, progress, all } = view;
  const dates = { won: datesWon(all), inStreak: datesInStreak(all) };
  const alone = {
    ...streaksOf([progress], hereAndNow()),
    won: datesWon([progress]).size,
    game: t.games.name[game.id](),
  };
  const { first = FIRST_DAILY } = game.dailies ?? {};
  fill(document, {
    month: t.daily.month({ date: month }),
    'first-daily': month < first ? t.daily.begins({ game: alone.game, first }) : '',
    'game-streak': view.today < first ? '' : t.daily.gameStreak(alone),
  });
  showTrophy(find('#month-trophy', HTMLElement), resultOfMonth(dates.won, month));
  for (const medal of MEDALS) fill(document, { [`${medal}-allowance`]: allowance(game, medal) });
  document.querySelectorAll<HTMLElement>('.weekdays span').forEach((name, day) => {
    name.style.order = String((day - weekStart() + 7) % 7);
  });
  find('#days', HTMLElement).replaceChildren(...daysOfMonth(month).map((date) => dayCell(view, dates, date)));
}
