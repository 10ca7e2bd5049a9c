import { guestOn } from '../../daily/line-up';
import type { DayProgress, Progress } from '../../daily/progress';
import { hasDailyOn } from '../../daily/puzzles';
import { datesInStreak, datesWon, resultOfMonth } from '../../daily/streak';
import type { Game } from '../../games/catalogue';
import { FIRST_DAILY } from '../../games/family';
import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import { dayOfMonth, daysOfMonth, monthStart, type CalendarDate } from '../../play/calendar';
import { cloneTemplate, fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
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
  /** Without one, it is the calendar of the guests. */
  readonly game: Game | undefined;
  /** The first day of the month on show. */
  readonly month: CalendarDate;
  readonly today: CalendarDate;
  readonly progress: ReadonlyMap<Game, Progress>;
}

/** What every game together has made of each date. */
type Dates = Readonly<Record<'won' | 'inStreak', ReadonlySet<CalendarDate>>>;

/** The nearest month that has a daily to play. */
export function clampMonth(month: CalendarDate, today: CalendarDate): CalendarDate {
  const capped = monthStart(month > today ? today : month);
  return capped < FIRST_DAILY ? monthStart(FIRST_DAILY) : capped;
}

/** The game of a date in a game's calendar, or in that of the guests. Nothing if it has no daily then. */
export function gameOn(date: CalendarDate, chosen: Game | undefined): Game | undefined {
  if (!chosen) return guestOn(date);
  return hasDailyOn(chosen, date) ? chosen : undefined;
}

function dayCell(view: CalendarView, dates: Dates, date: CalendarDate): HTMLElement {
  const { today, progress } = view;
  const game = date <= today ? gameOn(date, view.game) : undefined;
  const cell = cloneTemplate(game ? 'open-day' : 'closed-day', { day: dayOfMonth(date) });
  if (dayOfMonth(date) === 1) cell.style.gridColumn = columnOf(date);
  if (!game) return cell;
  const day = progress.get(game)?.get(date);
  const isLate = dates.won.has(date) && !dates.inStreak.has(date);
  const isWonElsewhere = dates.won.has(date) && !day?.best;
  const link = find('a', HTMLAnchorElement, cell);
  link.href = gameAddress(game, { daily: date });
  const state = labels(!view.game && t.games.name[game.id](), stateWords(day));
  link.title = t.daily.day({ date, state, isWonElsewhere, isLate });
  link.setAttribute('aria-label', link.title);
  link.classList.toggle('in-streak', dates.inStreak.has(date));
  if (date === today) link.setAttribute('aria-current', 'date');
  find('.medal', HTMLElement, cell).dataset['medal'] = isWonElsewhere ? 'elsewhere' : badgeOf(day);
  return cell;
}

/** A month of medals, and its trophy. */
export function showCalendar(view: CalendarView): void {
  const { game, month, progress } = view;
  const all = [...progress.values()];
  const dates = { won: datesWon(all), inStreak: datesInStreak(all) };
  const { first = FIRST_DAILY } = game?.dailies ?? {};
  fill(document, {
    month: t.daily.month({ date: month }),
    'first-daily': game && month < first ? t.daily.begins({ game: t.games.name[game.id](), first }) : '',
  });
  showTrophy(find('#month-trophy', HTMLElement), resultOfMonth(dates.won, month));
  document.querySelectorAll<HTMLElement>('.weekdays span').forEach((name, day) => {
    name.style.order = String((day - weekStart() + 7) % 7);
  });
  find('#days', HTMLElement).replaceChildren(...daysOfMonth(month).map((date) => dayCell(view, dates, date)));
}
