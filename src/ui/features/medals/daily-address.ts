import type { DayProgress } from '../../../daily/progress';
import type { Game } from '../../../games/catalogue';
import type { CalendarDate } from '../../../play/calendar';
import { gameAddress } from '../../shell/addresses';

/** The calendar's choice that stands for each date's guest. */
export const GUEST = 'guest';

/** Where to play a daily. One that was given up is taken up again. */
export const dailyAddress = (game: Game, date: CalendarDate, day: DayProgress | undefined): string =>
  gameAddress(game, { daily: date, ...(day && !day.best && !day.isPlaying && { play: 1 }) });
