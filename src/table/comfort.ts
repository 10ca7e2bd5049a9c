/* The player's comfort settings are classes on the root element, where the styles and the table both read them. */

type Comfort =
  | 'high-contrast'
  | 'large-indices'
  | 'left-handed'
  | 'tap-to-select'
  | 'no-shortcuts'
  | 'sounds'
  | 'haptics'
  | `speed-${'slow' | 'fast' | 'none'}`;

export const isOn = (comfort: Comfort): boolean => document.documentElement.classList.contains(comfort);

export function onComfortChange(callback: () => void): void {
  new MutationObserver(callback).observe(document.documentElement, { attributeFilter: ['class'] });
  matchMedia('(forced-colors: active)').addEventListener('change', callback);
}

export const prefersStillness = (): boolean =>
  isOn('speed-none') || matchMedia('(prefers-reduced-motion: reduce)').matches;

/** The time as animations see it. */
export const pacedNow = (): number =>
  performance.now() * (isOn('speed-slow') ? 0.5 : isOn('speed-fast') ? 2 : 1);

/** Speech input and a tremor both press letters by accident, so these can be turned off. */
export const isBarredKey = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  isOn('no-shortcuts') && /^\S$/.test(key) && !ctrlKey && !metaKey;
