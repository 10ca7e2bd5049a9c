import { firstWeekday } from '../../i18n/week';
import { weekday, type CalendarDate } from '../../play/calendar';

export const weekStart = (): number => firstWeekday(document.documentElement.lang, navigator.languages);

/** A date's column in a calendar, from 1. */
export const columnOf = (date: CalendarDate): string => String(((weekday(date) - weekStart() + 7) % 7) + 1);
