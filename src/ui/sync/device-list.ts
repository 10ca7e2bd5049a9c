import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { PeerStatus } from '../../sync/status';
import { cloneTemplate, fill } from '../kit/elements';

function heardOf({ isHere, heardAt }: PeerStatus): string {
  const minutes = Math.floor((Date.now() - heardAt) / 60_000);
  if (isHere) return t.sync.openNow();
  if (minutes < 1) return t.sync.heardJustNow();
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: 'auto' });
  const [count, unit] =
    minutes < 60
      ? [minutes, 'minute' as const]
      : minutes < 1440
        ? [minutes / 60, 'hour' as const]
        : [minutes / 1440, 'day' as const];
  return t.sync.lastHeard({ when: format.format(-Math.floor(count), unit) });
}

export const wordsOf = (peer: PeerStatus): Record<'name' | 'heard', string> => ({
  name: t.sync.kind[peer.kind](),
  heard: labels(heardOf(peer), t.sync.games({ games: peer.games })),
});

export function deviceRow(words: Record<'name' | 'heard', string>): HTMLElement {
  const row = cloneTemplate('device');
  fill(row, words);
  return row;
}
