/* A second tap, or a held key, must not act on what the first one uncovered. */

/** From one tap's end to the next one's start. Nobody reads something new and aims at it this soon. */
export const SECOND_TAP_MS = 450;

/** A question takes longer to read, and is asked because the answer matters. */
const QUESTION_MS = 2000;

/** How far a finger may drift between two taps, and a mouse between two clicks. */
export const DRIFT_PIXELS = { touch: 32, mouse: 8 };

const TABLE = '[role="application"]';
const CONTROLS = `a, button, label, input, select, textarea, summary, dialog, ${TABLE}`;

/** For a tap that led to another page. */
const LAST_TAP_KEY = 'spidercells:tap';

export interface Tap {
  readonly x: number;
  readonly y: number;
  readonly at: number;
}

/** A control that has changed its label, as Pause does to Play, is something new too. */
type Seen = readonly [control?: Element | null | undefined, label?: string | false];

function seenAt({ x, y }: Omit<Tap, 'at'>): Seen {
  const hit = document.elementFromPoint(x, y);
  const control = hit?.closest(TABLE) ?? hit?.closest(CONTROLS);
  return [control, control instanceof HTMLButtonElement && !repeats(control) && control.innerText];
}

/** Controls such as Undo are meant to be pressed again and again. */
const repeats = (control: Element): boolean => control.hasAttribute('data-repeats');

const tapOf = ({ clientX, clientY, timeStamp }: MouseEvent): Tap => ({
  x: clientX,
  y: clientY,
  at: performance.timeOrigin + timeStamp,
});

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Storage may be blocked, and then only taps within one page are told apart. */
function inSession<T>(work: (storage: Storage) => T): T | undefined {
  try {
    return work(sessionStorage);
  } catch {
    return undefined;
  }
}

let last: Tap | undefined;
let hasUncovered = false;

/** The tap that has just ended, unless another press has begun since. */
export const lastTap = (): Tap | undefined => last;

/** For the table, where the guard cannot see what a tap has changed. */
export function noteUncovered(): void {
  hasUncovered = true;
}

function guardTaps(): void {
  last = inSession((storage) => JSON.parse(storage.getItem(LAST_TAP_KEY) ?? '') as Tap);
  let seen: Seen = [];
  let isDropped = false;
  const isSecond = (event: PointerEvent): boolean => {
    const { x, y, at } = tapOf(event);
    const drift = DRIFT_PIXELS[event.pointerType === 'mouse' ? 'mouse' : 'touch'];
    const ms = document.querySelector('[open] .answers') ? QUESTION_MS : SECOND_TAP_MS;
    if (!last || Math.abs(at - last.at) > ms || Math.hypot(x - last.x, y - last.y) > drift) return false;
    return hasUncovered || seenAt(last).some((part, index) => part !== seen[index]);
  };
  const begin = (event: PointerEvent): void => {
    isDropped = isSecond(event);
    if (isDropped) drop(event);
    else [last, seen, hasUncovered] = [undefined, seenAt(tapOf(event)), false];
  };
  const goOn = (event: MouseEvent): void => {
    // A click with no count comes from a key or a screen reader.
    if (event.type === 'click' && event.detail === 0) return;
    // The table acts as the finger lifts, so what that brings up would get the same tap's click.
    const isStray =
      event.type === 'click' && seen[0]?.matches(TABLE) && !seen[0].contains(event.target as Node);
    if (isDropped || (isStray && last && tapOf(event).at - last.at < SECOND_TAP_MS)) drop(event);
    else if (event.type === 'pointerup') last = tapOf(event);
  };
  addEventListener('pointerdown', begin, true);
  document.documentElement.dataset['guarded'] = '';
  for (const type of ['pointerup', 'mousedown', 'click'] as const) addEventListener(type, goOn, true);
  addEventListener('pagehide', () => {
    inSession((storage) => {
      storage.setItem(LAST_TAP_KEY, JSON.stringify(last));
    });
  });
}

/** The keys that press or close things act once, however long they are held. Space may still scroll and type. */
function guardKeys(event: KeyboardEvent): void {
  const { key, repeat, target } = event;
  if (!repeat || !(target instanceof Element) || repeats(target)) return;
  const presses = key === ' ' ? target.matches('button, summary, input:not([type="text"])') : key === 'Enter';
  if (presses || key === 'Escape') drop(event);
}

export function guardSecondPresses(): void {
  guardTaps();
  addEventListener('keydown', guardKeys, true);
}
