import { computed, signal } from '@preact/signals-core';
import { localDate, whereaboutsAt, type Whereabouts } from '../../play/calendar';
import { whenSeenAgain } from './page-life';

const MINUTE_MS = 60_000;

/** The time, brought up to date as each minute begins. */
export const now = signal(Date.now());

export const today = computed(() => localDate(now.value));

/** An effect that calls this follows the date, and not each minute. */
export const hereAndNow = (): Whereabouts => ({ ...whereaboutsAt(Date.now()), date: today.value });

function tick(): void {
  now.value = Date.now();
  setTimeout(tick, MINUTE_MS - (Date.now() % MINUTE_MS));
}

tick();
// Timers sleep with the device.
whenSeenAgain(() => (now.value = Date.now()));
