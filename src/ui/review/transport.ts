import { effect } from '@preact/signals-core';
import { t } from '../../i18n/t';
import { bindActions } from '../kit/actions';
import { fill, find } from '../kit/elements';
import { isAway } from '../shell/page-life';
import type { Parts } from './parts';

const STEPS: Partial<Record<string, 1 | -1>> = { ArrowLeft: -1, ArrowRight: 1 };
const STEPS_IN_LIST: Partial<Record<string, 1 | -1>> = { ...STEPS, ArrowUp: -1, ArrowDown: 1 };

/** Returns whether the key was one of those that move the cursor. */
export function handleTransportKey({ cursor, link }: Parts, { key, target, repeat }: KeyboardEvent): boolean {
  const isIn = (selector: string): boolean => target instanceof Element && target.closest(selector) !== null;
  const step = (isIn('.lines') ? STEPS_IN_LIST : STEPS)[key];
  if (step) cursor.step(step);
  else if (key === 'Home' || key === 'End') cursor.goTo(key === 'Home' ? 0 : link.moves.length);
  else if (key === ' ' && (!isIn('button, a') || isIn('[aria-current]'))) {
    if (!repeat) cursor.togglePlaying();
  } else return false;
  return true;
}

/** Play, pause, step, speed and the scrubber. */
export function followTransport({ cursor, link }: Parts): void {
  const scrubber = find('#scrubber', HTMLInputElement);
  const all = link.moves.length;
  scrubber.max = String(all);
  scrubber.addEventListener('input', () => {
    cursor.goTo(scrubber.valueAsNumber);
  });
  bindActions({
    previous: { run: cursor.step.bind(cursor, -1), isEnabled: () => cursor.made > 0 },
    next: { run: cursor.step.bind(cursor, 1), isEnabled: () => cursor.nextMove !== undefined },
    play: cursor.togglePlaying,
    speed: cursor.changeSpeed,
  });
  effect(() => {
    const [made, speed] = [cursor.inGame, cursor.speed.value];
    scrubber.valueAsNumber = made;
    scrubber.setAttribute('aria-valuetext', t.review.scrubbed({ made, all }));
    fill(document, {
      counter: t.review.counter({ made, all }),
      speed: t.review.speedValue({ speed: speed < 1 ? 'half' : speed }),
    });
    find('.transport', HTMLElement).classList.toggle('playing', cursor.isPlaying.value);
  });
  isAway.subscribe((away) => {
    if (away) cursor.pause();
  });
}
