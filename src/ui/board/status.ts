import { effect, untracked } from '@preact/signals-core';
import type { MidEnd } from '../../play/mid-end';
import type { Change } from '../../play/state';
import { prefersStillness } from '../../table/look';

type Status = MidEnd['status']['value'];

/** Long enough to see the cards fly before the result covers them. */
export const celebrationMs = (): number => (prefersStillness() ? 0 : 1600);

/**
 * Calls `show` for each game that comes to the table, and whenever it gets stuck, is given up, is won or goes on.
 * A win that has only just happened is passed on after its celebration. Returns the way to stop.
 */
export function followStatus(play: MidEnd, show: (status: Status) => void, showWin?: () => void): () => void {
  let shown: Status | undefined;
  let opening: Change | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  return effect(() => {
    const [status, change] = [play.status.value, play.change.value];
    const isNewGame = shown === undefined || (change.kind === 'opened' && change !== opening);
    if (change.kind === 'opened') opening = change;
    if (status === shown && !isNewGame) return;
    shown = status;
    clearTimeout(timer);
    untracked(show.bind(null, status));
    if (status === 'won' && showWin) timer = setTimeout(showWin, isNewGame ? 0 : celebrationMs());
  });
}
