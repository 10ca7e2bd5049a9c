import { nextGoal } from '../../daily/medals';
import { byMerit, progressOf, readProgress, resultOf } from '../../daily/progress';
import { hasDailyOn } from '../../daily/puzzles';
import { datesInStreak, datesWon, resultOfMonth, streaksOf, type MonthResult } from '../../daily/streak';
import { t } from '../../i18n/t';
import type { CalendarDate } from '../../play/calendar';
import type { MidEnd } from '../../play/mid-end';
import { bindCommands } from '../board/commands';
import { shareDaily } from '../features/medals/share-daily';
import { fill, find } from '../kit/elements';
import { follow } from '../kit/follow';
import { calendarAddress, gameAddress } from '../shell/addresses';
import { isHidden } from '../shell/page-life';
import { hereAndNow, today } from '../shell/today';
import type { Parts } from './parts';

function dailyOnTable({ record }: MidEnd): CalendarDate | undefined {
  const { origin } = record.value;
  return origin.kind === 'daily' ? origin.date : undefined;
}

/** Daily leads straight to today's puzzle, and to the calendar once that is won or on the table. */
async function showLinks({ play, store }: Parts): Promise<void> {
  const date = today.value;
  const stored = (await store.ofDaily(play.game.id, date)).filter(({ id }) => id !== play.storedId);
  const day = progressOf(play.game, [...stored, play.record.value]).get(date);
  const isWaiting = hasDailyOn(play.game, date) && !day?.best && dailyOnTable(play) !== date;
  const isNew = isWaiting && !day;
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-daily]')) {
    link.href = isWaiting ? gameAddress(play.game, { daily: date }) : calendarAddress(play.game);
    link.dataset['daily'] = isNew ? 'new' : '';
    link.title = isNew ? t.play.dailyWaiting() : '';
  }
}

function monthWords({ month, trophy, next, isJustEarned }: MonthResult): string {
  if (trophy && (isJustEarned || !next)) return t.play.trophyEarned({ month, trophy });
  return next ? t.play.trophyAhead({ month, ...next }) : '';
}

async function showMedal(parts: Parts, panel: HTMLElement): Promise<void> {
  const { game, record } = parts.play;
  const progress = await readProgress(parts.store, { ...record.value, id: parts.play.storedId });
  const all = [...progress.values()];
  const [date, result] = [dailyOnTable(parts.play) ?? '', resultOf(game, record.value)];
  const { best } = progress.get(game)?.get(date) ?? {};
  if (!result || !best) return;
  const days = streaksOf(all, hereAndNow()).current;
  const month = resultOfMonth(datesWon(all), date);
  const next = nextGoal(game, result);
  // Once the deal has been shown, no later try can earn more.
  const goal = next && !result.assisted && !parts.play.isGivenAway.value ? t.play.nextGoal(next) : '';
  find('.medal', HTMLElement, panel).dataset['medal'] = result.medal;
  fill(panel, {
    medal: t.play.medal(result),
    goal: byMerit(best, result) < 0 ? t.play.bestStands({ best }) : goal,
    streak: datesInStreak(all).has(date) ? t.play.streak({ days }) : t.play.begunLate(),
    trophy: monthWords(month),
  });
  // The result stays open, so what became of the share is said there.
  find('#share-daily', HTMLElement).onclick = (): void => {
    shareDaily(game, date, best, streaksOf(all, hereAndNow()).current, (said) => {
      fill(panel, { goal: said });
    });
  };
  panel.hidden = false;
}

/** What the daily adds to the table: the way to today's puzzle, and a won one's medal, streak and Share. */
export function followDaily(parts: Parts): void {
  const { play } = parts;
  const panel = find('#daily-result', HTMLElement);
  const attempt = (): unknown[] => [play.record.value.id, play.hasBegun.value, play.isWon.value];
  bindCommands({ calendar: { href: () => calendarAddress(play.game) } });
  follow(
    () => [attempt(), today.value, isHidden.value],
    () => void showLinks(parts),
  );
  follow(attempt, () => {
    panel.hidden = true;
    if (play.isWon.value && dailyOnTable(play)) void showMedal(parts, panel);
  });
}
