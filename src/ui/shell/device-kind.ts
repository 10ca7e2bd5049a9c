import type { DeviceKind } from '../../sync/pairing';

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
