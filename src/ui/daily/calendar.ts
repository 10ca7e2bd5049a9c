import { streaksOf, type Progress } from '../../daily/progress';
import { allowance, MEDALS } from '../../daily/medals';
import type { Game } from '../../games/catalogue';
import { t } from '../../i18n/t';
import {
  dayOfMonth,
  daysOfMonth,
  FIRST_DAILY,
  monthStart,
  weekday,
  type CalendarDate,
} from '../../play/calendar';
import { cloneTemplate, fill, find } from '../kit/elements';
import { gameAddress } from '../shell/addresses';
import { badgeOf, stateWords } from './day-words';

export interface CalendarView {
  readonly game: Game;
  /** The first day of the month on show. */
  readonly month: CalendarDate;
  readonly today: CalendarDate;
  readonly progress: Progress;
}

/** The nearest month that has a puzzle to play. */
export function clampMonth(month: CalendarDate, today: CalendarDate): CalendarDate {
  const capped = monthStart(month > today ? today : month);
  return capped < FIRST_DAILY ? monthStart(FIRST_DAILY) : capped;
}

function dayCell({ game, today, progress }: CalendarView, date: CalendarDate): HTMLElement {
  const isOpen = date >= FIRST_DAILY && date <= today;
  const cell = cloneTemplate(isOpen ? 'open-day' : 'closed-day');
  fill(cell, { day: dayOfMonth(date) });
  if (dayOfMonth(date) === 1) cell.style.gridColumn = String(weekday(date) + 1);
  if (!isOpen) return cell;
  const day = progress.get(date);
  const isLate = day?.best !== undefined && !day.begunOnTime;
  const link = find('a', HTMLAnchorElement, cell);
  link.href = gameAddress(game, { daily: date });
  link.title = t.daily.day({ date, state: stateWords(day), isLate });
  link.setAttribute('aria-label', link.title);
  link.classList.toggle('in-streak', day?.best !== undefined && !isLate);
  if (date === today) link.setAttribute('aria-current', 'date');
  find('.medal', HTMLElement, cell).dataset['medal'] = badgeOf(day);
  return cell;
}

/** One game's month of medals, its streaks, and what each medal takes. */
export function showCalendar(view: CalendarView): void {
  const { game, month, today, progress } = view;
  const { current, best } = streaksOf(progress, today);
  fill(document, {
    month: t.daily.month({ date: month }),
    'current-streak': current,
    'best-streak': best,
    'days-won': [...progress.values()].filter((day) => day.best).length,
  });
  for (const medal of MEDALS) fill(document, { [`${medal}-allowance`]: allowance(game, medal) });
  find('#days', HTMLElement).replaceChildren(...daysOfMonth(month).map((date) => dayCell(view, date)));
}
