import { streaksOf, type Progress } from '../../daily/progress';
import { allowance, MEDALS } from '../../daily/medals';
import { FIRST_DAILY } from '../../daily/schedule';
import { stateWords } from '../../daily/words';
import type { Game } from '../../games/catalogue';
import {
  dayOfMonth,
  daysOfMonth,
  longDate,
  monthName,
  monthStart,
  weekday,
  type CalendarDate,
} from '../../play/calendar';
import { formatAddress } from '../shell/addresses';
import { buttonsFor, cloneTemplate, fill, find } from '../kit/elements';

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
  link.href = formatAddress(game, { daily: date });
  link.title = `${longDate(date)}: ${stateWords(day)}${isLate ? ', played late' : ''}`;
  link.setAttribute('aria-label', link.title);
  link.classList.toggle('in-streak', day?.best !== undefined && !isLate);
  if (date === today) link.setAttribute('aria-current', 'date');
  find('.medal', HTMLElement, cell).dataset['medal'] = day?.best?.medal ?? (day ? 'begun' : 'none');
  return cell;
}

/** One game's month of medals, its streaks, and what each medal takes. */
export function showCalendar(view: CalendarView): void {
  const { game, month, today, progress } = view;
  const { current, best } = streaksOf(progress, today);
  fill(document, {
    month: `${monthName(month)} ${month.slice(0, 4)}`,
    'current-streak': current,
    'best-streak': best,
    'days-won': [...progress.values()].filter((day) => day.best).length,
  });
  for (const medal of MEDALS) fill(document, { [`${medal}-allowance`]: allowance(game, medal) });
  find('#days', HTMLElement).replaceChildren(...daysOfMonth(month).map((date) => dayCell(view, date)));
  for (const [action, step] of [
    ['earlier', -1],
    ['later', 1],
  ] as const) {
    const isAtEnd = clampMonth(monthStart(month, step), today) === month;
    buttonsFor(action)[0]?.setAttribute('aria-disabled', String(isAtEnd));
  }
}
