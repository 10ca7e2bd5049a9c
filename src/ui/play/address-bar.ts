import type { MidEnd } from '../../play/mid-end';
import { modeOf } from '../../play/modes';
import { attemptAddress, gameAddress } from '../shell/addresses';

/** The address names the game on the table, unless that is free play at a deal which nobody asked for. */
export function followAddress(play: MidEnd): void {
  play.change.subscribe((change) => {
    if (change.kind !== 'opened' || change.how === 'first') return;
    // Another try at the same puzzle has the same address, unless that names one attempt.
    if (change.how === 'again' && !location.search.includes('attempt=')) return;
    const record = play.record.value;
    const isNamed = change.how === 'chosen' || change.how === 'again' || modeOf(record).address !== 'game';
    if (isNamed) history.replaceState(null, '', attemptAddress(play.game, record));
    else if (location.search || location.hash) history.replaceState(null, '', gameAddress(play.game));
  });
}
