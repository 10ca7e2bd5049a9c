import type { Place, Position } from '../../core/position';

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

/** The key of a place: its name in the notation, or for the stock and the foundations one that no cell has. */
export const keyFor = (position: Position, { kind, name }: Place): string =>
  Array.from(KEYS_OF[kind] ?? '').find(
    (key) => !position.some((place) => place.kind === 'cell' && place.name === key),
  ) ?? name;
