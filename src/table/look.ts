/* The settings for the look and feel are classes on the root element, where the styles and the table both read them. */

type LookSetting =
  | 'high-contrast'
  | 'large-indices'
  | 'left-handed'
  | 'tap-to-select'
  | 'no-shortcuts'
  | 'sounds'
  | 'haptics'
  | `speed-${'slow' | 'fast' | 'none'}`;

export const isOn = (setting: LookSetting): boolean => document.documentElement.classList.contains(setting);

export function onLookChange(callback: () => void, until: { signal?: AbortSignal } = {}): void {
  const observer = new MutationObserver(callback);
  observer.observe(document.documentElement, { attributeFilter: ['class'] });
  until.signal?.addEventListener('abort', observer.disconnect.bind(observer));
  matchMedia('(forced-colors: active)').addEventListener('change', callback, until);
}

export const prefersStillness = (): boolean =>
  isOn('speed-none') || matchMedia('(prefers-reduced-motion: reduce)').matches;

let [realTime, pacedTime] = [0, 0];

/** The time as animations see it, which never jumps when the speed is changed. */
export function pacedNow(): number {
  const now = performance.now();
  pacedTime += (now - realTime) * (isOn('speed-slow') ? 0.5 : isOn('speed-fast') ? 2 : 1);
  realTime = now;
  return pacedTime;
}
