import { addDays, localDate, startOf, type CalendarDate } from '../../play/calendar';
import { whenSeenAgain } from './page-life';

const MINUTE_MS = 60_000;

export const today = (): CalendarDate => localDate(Date.now());

export const msToMidnight = (): number => startOf(addDays(today(), 1)) - Date.now();

/** Calls back as each minute begins, and when the page comes back into view, since timers sleep with the device. */
export function everyMinute(callback: () => void): void {
  const wait = (): void => {
    setTimeout(
      () => {
        callback();
        wait();
      },
      MINUTE_MS - (Date.now() % MINUTE_MS),
    );
  };
  wait();
  whenSeenAgain(callback);
}

export function onNewDay(callback: () => void): void {
  let date = today();
  everyMinute(() => {
    if (date === today()) return;
    date = today();
    callback();
  });
}
