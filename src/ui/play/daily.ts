import { progressOf } from '../../daily/progress';
import { hasDailyOn } from '../../daily/puzzles';
import { t } from '../../i18n/t';
import type { CalendarDate } from '../../play/calendar';
import type { MidEnd } from '../../play/mid-end';
import { bindCommands } from '../board/commands';
import { GUEST } from '../features/medals/daily-address';
import { follow } from '../kit/follow';
import { calendarAddress, gameAddress, pageAddress } from '../shell/addresses';
import { isHidden } from '../shell/page-life';
import { today } from '../shell/today';
import { followDailyResult } from './daily-result';
import type { Parts } from './parts';

function dailyOnTable({ record }: MidEnd): CalendarDate | undefined {
  const { origin } = record.value;
  return origin.kind === 'daily' ? origin.date : undefined;
}

/** Daily leads straight to today's deal, and to the calendar once that is won or on the table. */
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

const calendarOf = (play: MidEnd): string =>
  dailyOnTable(play) && !play.game.dailies
    ? pageAddress('daily/', { game: GUEST })
    : calendarAddress(play.game);

/** What the daily adds to the table: the ways to today's deal and to the calendar, and a won one's result. */
export function followDaily(parts: Parts): void {
  const { play } = parts;
  bindCommands({ calendar: { href: () => calendarOf(play) } });
  follow(
    () => [play.record.value.id, play.hasBegun.value, play.isWon.value, today.value, isHidden.value],
    () => void showLinks(parts),
  );
  followDailyResult(parts);
}
