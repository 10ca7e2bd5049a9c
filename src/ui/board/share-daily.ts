import { streaksOf, type Progress } from '../../daily/progress';
import { resultToShare } from '../../daily/words';
import type { Game } from '../../games/catalogue';
import type { CalendarDate } from '../../play/calendar';
import { formatAddress, fullLink } from '../shell/addresses';
import { shareText, type Voice } from '../kit/share';
import { today } from '../shell/today';

/** Shares a date's best result. */
export function shareDaily(game: Game, date: CalendarDate, progress: Progress, messages: Voice): void {
  const best = progress.get(date)?.best;
  if (!best) return;
  const link = fullLink(formatAddress(game, { daily: date }));
  void shareText(resultToShare(game, date, best, streaksOf(progress, today()).current, link), messages);
}
