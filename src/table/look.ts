/* The settings for the look and feel are classes on the root element, where the styles and the table both read them. */

type LookSetting =
  | 'high-contrast'
  | 'large-indices'
  | 'left-handed'
  | 'tap-to-select'
  | 'no-shortcuts'
  | 'face-classic'
  | 'back-photo'
  | 'table-photo'
  | 'sounds'
  | 'haptics'
  | `speed-${'slow' | 'fast' | 'none'}`;

export const isOn = (setting: LookSetting): boolean => document.documentElement.classList.contains(setting);

/** Empty for the default. */
export const choiceOf = (setting: 'pattern' | 'texture'): string =>
  new RegExp(`${setting}-(\\w+)`).exec(document.documentElement.className)?.[1] ?? '';

export function onLookChange(callback: () => void, until: { signal?: AbortSignal } = {}): void {
  const observer = new MutationObserver(callback);
  observer.observe(document.documentElement, { attributeFilter: ['class'] });
  until.signal?.addEventListener('abort', observer.disconnect.bind(observer));
  matchMedia('(forced-colors: active)').addEventListener('change', callback, until);
}

export const prefersStillness = (): boolean =>
  isOn('speed-none') || matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A press that comes sooner than this after a win was meant for the cards. */
export const STRAY_PRESS_MS = 700;

let [realTime, pacedTime] = [0, 0];

/** The time as animations see it, which never jumps when the speed is changed. */
export function pacedNow(): number {
  const now = performance.now();
  pacedTime += (now - realTime) * (isOn('speed-slow') ? 0.5 : isOn('speed-fast') ? 2 : 1);
  realTime = now;
  return pacedTime;
}
