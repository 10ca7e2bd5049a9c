import type { Point } from '../layout/geometry';
import type { Gestures } from './gestures';

/** A click this soon after a pointer lifts is that pointer's own. */
const CLICK_DELAY_MS = 500;

/** A touch this soon after a pen was on the screen, or just over it, is the hand that holds the pen. */
const PALM_MS = 400;

/**
 * Feeds the first pointer on the table to the gestures, and ignores the others until it lifts. Only a touch gives way,
 * to a pen or a mouse, since it may be a resting hand.
 * A click that no pointer made comes from a screen reader or voice control, and goes to `activate`.
 */
export function listenToPointer(
  root: HTMLElement,
  gestures: Gestures,
  activate: (click: MouseEvent) => void,
  signal: AbortSignal,
): void {
  /** The event that began the press. */
  let active: PointerEvent | undefined;
  let [liftedAt, penAt] = [-Infinity, -Infinity];
  /** Measured once a press. A resize ends the press. */
  let corner: Point = { x: 0, y: 0 };
  const pointOf = ({ clientX, clientY }: PointerEvent): Point => ({
    x: clientX - corner.x,
    y: clientY - corner.y,
  });
  const cancel = (): void => {
    active = undefined;
    gestures.cancel();
  };
  const giveWay = ({ type, pointerType, timeStamp }: PointerEvent): void => {
    if (pointerType === 'pen') penAt = timeStamp;
    const outranksTouch = pointerType === 'pen' || (pointerType === 'mouse' && type === 'pointerdown');
    if (outranksTouch && active?.pointerType === 'touch') cancel();
  };

  // On the whole page, as the pen may be on the toolbar while the palm is on the cards.
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    document.addEventListener(type, giveWay, { capture: true, signal });
  root.addEventListener('pointerdown', (event) => {
    if (active && root.hasPointerCapture(active.pointerId)) return;
    if (event.pointerType === 'touch' && event.timeStamp - penAt < PALM_MS) return;
    corner = root.getBoundingClientRect();
    // On a Mac, Ctrl with a click is a right click.
    const isRight = event.button === 2 || (event.button === 0 && event.ctrlKey);
    if (isRight) gestures.rightClick(pointOf(event));
    if (isRight || event.button !== 0) return;
    // Left on New game, the focus would let the next Space give the game up.
    if (document.activeElement !== event.target) root.focus({ preventScroll: true });
    cancel();
    if (!gestures.down(pointOf(event))) return;
    active = event;
    if (event.isTrusted) root.setPointerCapture(event.pointerId);
  });
  root.addEventListener('pointermove', (event) => {
    if (event.pointerId === active?.pointerId) gestures.move(pointOf(event));
  });
  root.addEventListener('pointerup', (event) => {
    liftedAt = event.timeStamp;
    if (event.pointerId !== active?.pointerId) return;
    active = undefined;
    gestures.up(pointOf(event), event.timeStamp);
  });
  for (const type of ['pointercancel', 'lostpointercapture'] as const) {
    root.addEventListener(type, (event) => {
      if (event.pointerId === active?.pointerId && (type === 'pointercancel' || event.target === root))
        cancel();
    });
  }
  root.addEventListener('click', (event) => {
    if (event.timeStamp - liftedAt > CLICK_DELAY_MS) activate(event);
  });
  // The click that a key makes on a button is no pointer's, however soon it comes.
  root.addEventListener('keydown', () => (liftedAt = -Infinity));
  // A press should neither show a focus ring nor, when it is slow, open a menu.
  root.addEventListener('mousedown', (event) => {
    event.preventDefault();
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
