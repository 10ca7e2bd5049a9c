import { effect } from '@preact/signals-core';
import { formatDuration } from '../../i18n/figures';
import type { MidEnd } from '../../play/mid-end';
import { fill } from '../kit/elements';

function followClock(play: MidEnd): () => void {
  let tick: ReturnType<typeof setTimeout> | undefined;
  const show = (): void => {
    const { elapsedMs } = play;
    fill(document, { time: formatDuration(elapsedMs) });
    if (play.isClockRunning.value && !play.isIdle) tick = setTimeout(show, 1000 - (elapsedMs % 1000));
  };
  return effect(() => {
    fill(document, { undos: play.record.value.undos, hints: play.record.value.hints });
    show();
    return (): void => {
      clearTimeout(tick);
    };
  });
}

/** Fills the page's `Scores`, until the signal ends it. */
export function followScores(play: MidEnd, signal: AbortSignal): void {
  const { rules } = play.game;
  const stopCounting = effect(() => {
    fill(document, {
      moves: play.moves.value,
      points: rules.points?.(play.line.value) ?? '',
      breaks: play.position.value.reduce((sum, place) => sum + (rules.breaksIn?.(place) ?? 0), 0),
    });
  });
  for (const stop of [stopCounting, followClock(play)]) signal.addEventListener('abort', stop);
}
