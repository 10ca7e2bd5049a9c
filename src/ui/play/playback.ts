import { computed, effect } from '@preact/signals-core';
import { bindCommands } from '../board/commands';
import { controlsOf } from '../kit/actions';
import { find, setData } from '../kit/elements';
import { isAway } from '../shell/page-life';
import type { Parts } from './parts';

/** The toolbar's Step, Pause and Stop, while a solution plays. A hint's plan has Step and Stop. */
export function followPlayback({ board, help: { solution }, preview, notices }: Parts): void {
  const toolbar = find('.toolbar', HTMLElement);
  bindCommands({
    pause: solution.togglePause,
    step: () => {
      (preview.isOn.value ? preview : solution).step();
    },
    stop: () => {
      (preview.isOn.value ? preview : solution).stop();
    },
  });
  // Pausing reads the solution's state, so this also catches one that starts behind a sheet.
  effect(() => {
    if (isAway.value) solution.pause();
  });
  computed(() => (preview.isOn.value ? 'plan' : solution.state.value)).subscribe((state) => {
    const wasOn = 'playback' in toolbar.dataset;
    const hadFocus = document.activeElement?.matches('[data-playback] .playback') === true;
    setData(toolbar, { playback: state === 'off' ? undefined : state });
    if (state !== 'off' && !wasOn) controlsOf(preview.isOn.value ? 'step' : 'pause')[0]?.focus();
    if (state !== 'off' || !wasOn) return;
    notices.clear('playback');
    if (hadFocus) board.focus();
  });
}
