import { t } from './t';

/** `1:42`, or `1:01:42` from an hour up. */
export function formatDuration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, '0');
  const front = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${front}:${twoDigits(seconds)}`;
}

/** `+3`, `0`, `−2.5`. */
export function formatMargin(moves: number): string {
  const rounded = Math.round(moves * 10) / 10;
  return `${rounded > 0 ? '+' : rounded < 0 ? '−' : ''}${t.kit.number({ value: Math.abs(rounded) })}`;
}
