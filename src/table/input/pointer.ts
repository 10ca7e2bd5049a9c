import type { Point } from '../layout/geometry';
import type { Gestures } from './gestures';

/** A click this soon after a pointer lifts is that pointer's own. */
const CLICK_DELAY_MS = 500;

/**
 * Feeds the first pointer on the table to the gestures, and ignores the others until it lifts.
 * A click that no pointer made comes from a screen reader or voice control, and goes to `activate`.
 */
export function listenToPointer(
  root: HTMLElement,
  gestures: Gestures,
  activate: (target: EventTarget | null) => void,
): void {
  let active: number | undefined;
  let liftedAt = -Infinity;
  /** Measured once a press. A resize ends the press. */
  let corner: Point = { x: 0, y: 0 };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX - corner.x,
    y: clientY - corner.y,
  });

  root.addEventListener('pointerdown', (event) => {
    if (active !== undefined && root.hasPointerCapture(active)) return;
    corner = root.getBoundingClientRect();
    // On a Mac, Ctrl with a click is a right click.
    const isRight = event.button === 2 || (event.button === 0 && event.ctrlKey);
    if (isRight) gestures.rightClick(pointOf(event), performance.now());
    if (isRight || event.button !== 0) return;
    // Left on New game, the focus would let the next Space give the game up.
    if (document.activeElement !== event.target) root.focus({ preventScroll: true });
    gestures.cancel();
    active = gestures.down(pointOf(event), performance.now()) ? event.pointerId : undefined;
    if (active !== undefined && event.isTrusted) root.setPointerCapture(active);
  });
  root.addEventListener('pointermove', (event) => {
    if (event.pointerId === active) gestures.move(pointOf(event));
  });
  root.addEventListener('pointerup', (event) => {
    liftedAt = event.timeStamp;
    if (event.pointerId !== active) return;
    active = undefined;
    gestures.up(pointOf(event), performance.now(), event.pointerType === 'mouse');
  });
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    root.addEventListener(type, (event) => {
      if (event.pointerId !== active || (type === 'lostpointercapture' && event.target !== root)) return;
      active = undefined;
      gestures.cancel();
    });
  }
  root.addEventListener('click', (event) => {
    if (event.timeStamp - liftedAt > CLICK_DELAY_MS) activate(event.target);
  });
  // A press should neither show a focus ring nor, when it is slow, open a menu.
  root.addEventListener('mousedown', (event) => {
    event.preventDefault();
    if (event.detail === 2) gestures.doubleClick();
  });
  root.addEventListener('contextmenu', (event) => {
    event.preventDefault();
  });
  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  root.addEventListener(
    'touchmove',
    (event) => {
      if (event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
}
