import { MOVE_EVERY_MS } from '../../hints/solution';
import { bindCommands } from '../board/commands';
import { controlsOf } from '../kit/actions';
import { find, setData } from '../kit/elements';
import { isHidden } from '../shell/page-life';
import type { Parts } from './parts';

/** New game comes back where Stop was, and must not catch a tap that was meant for that. */
function guardNewGame(toolbar: HTMLElement): void {
  const button = find('[data-action="new-game"]', HTMLElement, toolbar);
  button.inert = true;
  setTimeout(() => (button.inert = false), MOVE_EVERY_MS);
}

/** The toolbar's Step, Pause and Stop, while a solution plays. */
export function followPlayback({ board, help: { solution }, notices }: Parts): void {
  const toolbar = find('.toolbar', HTMLElement);
  bindCommands({
    pause: solution.togglePause,
    step: solution.step,
    stop: solution.stop,
  });
  isHidden.subscribe((hidden) => {
    if (hidden) solution.pause();
  });
  solution.state.subscribe((state) => {
    const wasOn = 'playback' in toolbar.dataset;
    const hadFocus = document.activeElement?.matches('[data-playback] .playback') === true;
    setData(toolbar, { playback: state === 'off' ? undefined : state });
    if (state !== 'off' && !wasOn) controlsOf('pause')[0]?.focus();
    if (state !== 'off' || !wasOn) return;
    notices.clear('playback');
    guardNewGame(toolbar);
    if (hadFocus) board.focus();
  });
}
