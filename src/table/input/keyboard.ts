import { isOn } from '../look';
import { cardAt } from '../layout/hit';
import type { Layout } from '../layout/layout';
import type { Overlay } from '../overlay/overlay';
import { moveCursor, settleCursor } from './cursor';
import type { Hand } from './hand';
import { keyFor, keyOf } from './key';

/** The foundations have a key only to put a card down. */
const placeNamedBy = ({ position }: Layout, key: string, isHolding: boolean): number =>
  position.findIndex(
    (place) => keyFor(position, place) === key.toLowerCase() && (isHolding || place.kind !== 'foundation'),
  );

/** Speech input and a tremor both press letters by accident, so these can be turned off. */
export const isBarredKey = (event: KeyboardEvent): boolean =>
  isOn('no-shortcuts') && /^\S$/.test(keyOf(event)) && !event.ctrlKey && !event.metaKey;

/** Acts on a key meant for the table, and returns whether it was one. */
export function handleTableKey(event: KeyboardEvent, layout: Layout, hand: Hand, overlay: Overlay): boolean {
  const [key, { repeat }] = [keyOf(event), event];
  const { held } = hand;
  const moved = moveCursor(layout, overlay.cursor, key, held ? hand.targetsOf(held) : []);
  const named = placeNamedBy(layout, key, held !== undefined);
  if (moved) {
    // From elsewhere on the page, the first arrow only shows where the cursor is.
    const cursor = overlay.hasFocus ? moved : overlay.cursor;
    const resizesRun = held?.from === cursor.place && overlay.cursor.place === cursor.place;
    overlay.focus(cursor);
    if (resizesRun && cardAt(layout, cursor)?.liftable) hand.hold(hand.runAt(cursor));
  } else if (named >= 0) {
    if (repeat) return true;
    const hit =
      overlay.cursor.place === named && held ? overlay.cursor : settleCursor(layout, { place: named });
    // Even a deal takes the focus, or the next Space would press the toolbar button that has it.
    overlay.moveTabStop(/^[sh]$/.test(layout.position[named]?.name ?? '') ? overlay.cursor : hit);
    if (!overlay.hasFocus) overlay.focus();
    hand.press(hit, event.timeStamp);
    if (overlay.hasFocus) overlay.focus();
  } else if (key === 'Enter' || key === ' ') {
    if (!overlay.hasFocus && event.target instanceof Element && event.target.matches('a, button'))
      return false;
    if (!overlay.hasFocus) overlay.focus();
    else if (!repeat) hand.press(overlay.cursor, event.timeStamp);
  } else {
    return false;
  }
  return true;
}
