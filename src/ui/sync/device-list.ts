import { labels } from '../../i18n/joining';
import { t } from '../../i18n/t';
import type { PeerStatus } from '../../sync/status';
import { cloneTemplate, find } from '../kit/elements';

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

export type DeviceWords = Readonly<Record<'id' | 'name' | 'heard', string>>;

/** A device may be known only by another's word, and then nothing more is said of it. */
export const wordsOf = (peer: PeerStatus): DeviceWords => ({
  id: peer.id,
  name: t.sync.kind[peer.kind](),
  heard: peer.isHere || peer.heardAt > 0 ? labels(heardOf(peer), t.sync.games({ games: peer.games })) : '',
});

export function deviceRow({ name, heard }: DeviceWords, remove?: () => void): HTMLElement {
  const row = cloneTemplate('device', { name, heard });
  const button = find('button', HTMLElement, row);
  button.setAttribute('aria-label', labels(t.sync.remove(), name));
  if (remove) button.addEventListener('click', remove);
  else button.remove();
  return row;
}
