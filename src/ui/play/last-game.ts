import { isPlayed } from '../../play/state';
import { pageAddress } from '../shell/addresses';
import type { Parts } from './parts';

export const cameByFrontDoor = (): boolean =>
  document.referrer.startsWith(location.origin + pageAddress('play/'));

/** For `/play/`. Neither that page nor the site's own address chooses a game, so from those it takes a move. */
export function noteLastGame({ play, settings }: Parts): void {
  const note = (): void => {
    if (settings.get('lastGame') !== play.game.id) void settings.set('lastGame', play.game.id);
  };
  const isNamed = location.pathname + location.search !== pageAddress('');
  if ((isNamed || document.referrer.startsWith(location.origin)) && !cameByFrontDoor()) note();
  play.change.subscribe((change) => {
    if (isPlayed(change)) note();
  });
}
