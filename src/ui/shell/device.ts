import type { Chance } from '../../play/attempts';
import type { Clock } from '../../play/stopwatch';
import type { DeviceKind } from '../../sync/pairing';

/** New games keep to six digits, which are easy to pass on. Any deal can still be typed or linked. */
const HIGHEST_RANDOM_DEAL = 999_999;

// `crypto.randomUUID` is missing over plain http, as on a home network.
const randomWords = (count: number): number[] => [...crypto.getRandomValues(new Uint32Array(count))];

export const chance: Chance = {
  id: () =>
    randomWords(4)
      .map((word) => word.toString(16).padStart(8, '0'))
      .join(''),
  deal: () => 1 + ((randomWords(1)[0] ?? 0) % HIGHEST_RANDOM_DEAL),
};

export const clock: Clock = { date: () => Date.now(), ticks: () => performance.now() };

const SIGNS: readonly (readonly [DeviceKind, RegExp])[] = [
  ['iphone', /iPhone|iPod/],
  ['ipad', /iPad/],
  ['android', /Android/],
  ['chromebook', /CrOS/],
  ['mac', /Mac/],
  ['windows', /Windows/],
  ['linux', /Linux/],
];

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function deviceKind(): DeviceKind {
  const [kind = 'other'] = SIGNS.find(([, sign]) => sign.test(navigator.userAgent)) ?? [];
  return kind === 'mac' && navigator.maxTouchPoints > 1 ? 'ipad' : kind;
}
