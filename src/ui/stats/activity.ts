import { plural } from '../../core/words';
import {
  daysOfMonth,
  longDate,
  monthName,
  monthStart,
  weekday,
  type CalendarDate,
} from '../../play/calendar';
import { activityOf } from '../../stats/series';
import type { Summary } from '../../play/summary';
import { cloneTemplate, fill, find } from '../kit/elements';
import { describePicture } from './picture';

const MONTHS = 12;

/** The shade deepens each time that the count doubles. */
const levelOf = (played: number): number => Math.min(4, Math.ceil(Math.log2(played + 1)));

/** Twelve small calendars rather than one strip of weeks, because they can wrap on a phone. */
export function showActivity(games: readonly Summary[], today: CalendarDate): void {
  const months = Array.from({ length: MONTHS }, (_, index) => monthStart(today, index + 1 - MONTHS));
  const activity = activityOf(games, monthStart(today, 1 - MONTHS));
  const square = (date: CalendarDate, index: number): HTMLElement => {
    const played = activity.get(date)?.played ?? 0;
    const day = Object.assign(document.createElement('i'), {
      title: `${longDate(date)}: ${plural(played, 'game')}`,
    });
    day.dataset['level'] = date > today ? 'future' : String(levelOf(played));
    if (index === 0) day.style.gridColumn = String(weekday(date) + 1);
    return day;
  };
  const rows = months.map((month) => {
    const days = daysOfMonth(month).flatMap((date) => activity.get(date) ?? []);
    const total = (of: 'played' | 'won'): number => days.reduce((sum, day) => sum + day[of], 0);
    return [`${monthName(month)} ${month.slice(0, 4)}`, days.length, total('played'), total('won')];
  });
  const caption = `You played on ${plural(activity.size, 'day')} in these twelve months.`;
  describePicture('activity', caption, rows).replaceChildren(
    ...months.map((month) => {
      const block = cloneTemplate('activity-month');
      fill(block, { month: monthName(month).slice(0, 3) });
      find('div', HTMLElement, block).append(...daysOfMonth(month).map(square));
      return block;
    }),
  );
}
