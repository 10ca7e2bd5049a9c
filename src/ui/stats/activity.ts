import { t } from '../../i18n/t';
import { daysOfMonth, monthStart, type CalendarDate } from '../../play/calendar';
import { activityOf } from '../../stats/series';
import type { Summary } from '../../play/summary';
import { cloneTemplate, find } from '../kit/elements';
import { columnOf } from '../features/week';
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
      title: t.stats.gamesOnDay({ date, games: played }),
    });
    day.dataset['level'] = date > today ? 'future' : String(levelOf(played));
    if (index === 0) day.style.gridColumn = columnOf(date);
    return day;
  };
  const rows = months.map((month) => {
    const days = daysOfMonth(month).flatMap((date) => activity.get(date) ?? []);
    const total = (of: 'played' | 'won'): number => days.reduce((sum, day) => sum + day[of], 0);
    return [t.daily.month({ date: month }), days.length, total('played'), total('won')];
  });
  const caption = t.stats.activityCaption({ days: activity.size });
  describePicture('activity', caption, rows).replaceChildren(
    ...months.map((month) => {
      const block = cloneTemplate('activity-month', { month: t.stats.shortMonth({ date: month }) });
      find('div', HTMLElement, block).append(...daysOfMonth(month).map(square));
      return block;
    }),
  );
}
