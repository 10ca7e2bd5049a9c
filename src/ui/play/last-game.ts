import { isPlayed } from '../../play/state';
import { pageAddress } from '../shell/addresses';
import type { Parts } from './parts';

/** For `/play/`. The site's own address always opens SpiderCells, so a visit to it is no choice of a game until a move is made. */
export function noteLastGame({ play, settings }: Parts): void {
  const isChosen =
    location.pathname + location.search !== pageAddress('') || document.referrer.startsWith(location.origin);
  play.change.subscribe((change) => {
    if (
      (isChosen || isPlayed(change)) &&
      change.kind !== 'caught-up' &&
      settings.get('lastGame') !== play.game.id
    )
      void settings.set('lastGame', play.game.id);
  });
}
