import { effect, untracked } from '@preact/signals-core';
import type { MidEnd } from '../../play/mid-end';
import type { Change } from '../../play/state';
import { prefersStillness, STRAY_PRESS_MS } from '../../table/look';
import { find } from '../kit/elements';
import { isSheetOpen } from '../kit/sheets';

type Status = MidEnd['status']['value'];

/** Long enough to see the cards fly out. The result waits longer, until most of any celebration has been seen. */
export const celebrationMs = (): number => (prefersStillness() ? 0 : 1600);

/** Returns the way to call it off. */
function afterCelebration(then: () => void, ms: number): () => void {
  const [waiting, start] = [new AbortController(), performance.now()];
  const { signal } = waiting;
  const end = (): void => {
    // A sheet that the player has opened meanwhile is left alone, and its closing is waited for.
    if (isSheetOpen.peek()) addEventListener('close', end, { capture: true, signal });
    else {
      waiting.abort();
      then();
    }
  };
  const press = ({ timeStamp }: Event): void => {
    if (timeStamp - start > STRAY_PRESS_MS) end();
  };
  signal.addEventListener('abort', clearTimeout.bind(null, setTimeout(end, ms)));
  for (const type of ['click', 'keyup'])
    find('[data-table]', HTMLElement).addEventListener(type, press, { signal });
  return waiting.abort.bind(waiting, undefined);
}

/**
 * Calls `show` for each game that comes to the table, and whenever it gets stuck, is given up, is won or goes on.
 * A win that has only just happened is passed on after its celebration, or at a press that cuts it short, but never
 * while a sheet is open. Returns the way to stop.
 */
export function followStatus(play: MidEnd, show: (status: Status) => void, showWin?: () => void): () => void {
  let shown: Status | undefined;
  let opening: Change | undefined;
  let stopWaiting: (() => void) | undefined;
  return effect(() => {
    const [status, change] = [play.status.value, play.change.value];
    const isNewGame = shown === undefined || (change.kind === 'opened' && change !== opening);
    if (change.kind === 'opened') opening = change;
    if (status === shown && !isNewGame) return;
    shown = status;
    stopWaiting?.();
    untracked(show.bind(null, status));
    if (status === 'won' && showWin)
      stopWaiting = afterCelebration(showWin, isNewGame ? 0 : 2.5 * celebrationMs());
  });
}
