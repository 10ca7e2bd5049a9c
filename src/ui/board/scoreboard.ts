import { effect } from '@preact/signals-core';
import { formatDuration } from '../../i18n/figures';
import type { MidEnd } from '../../play/mid-end';
import { fill } from '../kit/elements';
import { pointsOf } from './points';

function followClock(play: MidEnd): () => void {
  let tick: ReturnType<typeof setTimeout> | undefined;
  const show = (): void => {
    const { elapsedMs } = play;
    fill(document, { time: formatDuration(elapsedMs) });
    if (play.isClockRunning.value && !play.isIdle) tick = setTimeout(show, 1000 - (elapsedMs % 1000));
  };
  return effect(() => {
    show();
    return (): void => {
      clearTimeout(tick);
    };
  });
}

export function countsOf(play: MidEnd): Record<string, string | number> {
  const { label, figure } = pointsOf(play);
  return { moves: play.moves.value, points: figure, 'points-label': label };
}

/** Fills the page's `Scores`, until the signal ends it. */
export function followScores(play: MidEnd, signal: AbortSignal): void {
  const stopCounting = effect(() => {
    fill(document, countsOf(play));
  });
  for (const stop of [stopCounting, followClock(play)]) signal.addEventListener('abort', stop);
}
