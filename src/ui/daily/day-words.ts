import type { DayProgress } from '../../daily/progress';
import { t } from '../../i18n/t';

export function stateWords(day: DayProgress | undefined): string {
  if (!day) return t.daily.notPlayed();
  if (day.best) return t.daily.result({ best: day.best });
  return day.isPlaying ? t.daily.inProgress() : t.daily.givenUp();
}

/** The `data-medal` of a day. */
export const badgeOf = (day: DayProgress | undefined): string => day?.best?.medal ?? (day ? 'begun' : 'none');
