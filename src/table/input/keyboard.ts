import { type Place, type Position } from '../../core/position';
import { isOn } from '../look';
import { cardAt } from '../layout/hit';
import type { Layout } from '../layout/layout';
import type { Overlay } from '../overlay/overlay';
import { moveCursor, settleCursor } from './cursor';
import type { Hand } from './hand';

/**
 * A key as the shortcuts name it, on any layout. A Latin letter is what it says, wherever it lies. Other alphabets
 * go by the key's place, and so does the row of digits, which on AZERTY types digits only with Shift.
 */
export function keyOf({ key, code, shiftKey }: Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey'>): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  if (digit && !shiftKey) return digit;
  // An input method, as for Japanese, reports `Process`. Hebrew has an apostrophe where W is.
  const isForeign = key === 'Process' || !/[ -~\p{sc=Latin}]/u.test(key) || (letter === 'W' && key === "'");
  return letter && isForeign ? letter.toLowerCase() : key;
}

/** The keys that a place may have, best first. H asks for a hint, so it is not the foundations' key. */
const KEYS_OF: Partial<Record<Place['kind'], string>> = { stock: 'ds', foundation: 'fu' };

/** Picks the card that lies face up on a stock, whose own key draws. */
export const STOCK_CARD_KEY = 's';

/** The key of a place: its name in the notation, or for the stock and the foundations one that no cell has. Piles with spots are too many to have any. */
export const keyFor = (position: Position, { kind, name, spot }: Place): string | undefined =>
  spot !== undefined || kind === 'discard'
    ? undefined
    : (Array.from(KEYS_OF[kind] ?? '').find(
        (key) => !position.some((place) => place.kind === 'cell' && place.name === key),
      ) ?? name);

/** The foundations have a key only to put a card down. */
const placeNamedBy = ({ position }: Layout, key: string, isHolding: boolean): number =>
  position.findIndex(
    (place) =>
      (keyFor(position, place) === key && (isHolding || place.kind !== 'foundation')) ||
      (place.showsTop && key === STOCK_CARD_KEY),
  );

/** Speech input and a tremor both press letters by accident, so these can be turned off. */
export const isBarredKey = (event: KeyboardEvent): boolean =>
  isOn('no-shortcuts') && /^\S$/.test(keyOf(event)) && !event.ctrlKey && !event.metaKey;

/** Acts on a key meant for the table, and returns whether it was one. */
export function handleTableKey(event: KeyboardEvent, layout: Layout, hand: Hand, overlay: Overlay): boolean {
  const [key, { repeat }] = [keyOf(event), event];
  const { held } = hand;
  const moved = moveCursor(layout, overlay.cursor, key, held ? hand.targetsOf(held) : []);
  const named = placeNamedBy(layout, key.toLowerCase(), held !== undefined);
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
    // The cursor rests only on cards, but the key means its own pile even if that has gone, and the stock's draws.
    const draws = layout.position[named]?.kind === 'stock' && key.toLowerCase() !== STOCK_CARD_KEY;
    hand.press(draws || hit.place !== named ? { place: named } : hit, event.timeStamp);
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
