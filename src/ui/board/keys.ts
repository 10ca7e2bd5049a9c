import { keyOf } from '../../table/input/keyboard';

interface Keys {
  /** The keys that the Keys sheet lists. `Command` is Ctrl or Cmd. */
  readonly listed: readonly string[];
  /** More keys that people try. */
  readonly others?: readonly string[];
}

/** The commands that have keys. They lie apart from `commands.ts`, whose list only the markup needs. */
export const KEYS: Readonly<Record<'undo' | 'redo' | 'hint' | 'keys', Keys>> = {
  undo: { listed: ['Z', 'Command+Z'] },
  redo: { listed: ['Shift+Z'], others: ['Command+Shift+Z', 'Ctrl+Y', 'Ctrl+Shift+Y'] },
  hint: { listed: ['H'], others: ['Shift+H'] },
  keys: { listed: ['?'] },
};

type Keystroke = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The ways that the list might write a keystroke. */
function spellingsOf(keystroke: Keystroke): string[] {
  const { shiftKey, ctrlKey, metaKey, altKey } = keystroke;
  const key = keyOf(keystroke);
  // Some layouts type a question mark with AltGr, which reports as Ctrl and Alt.
  if (key === '?') return [key];
  if (altKey) return [];
  const prefixes = ctrlKey ? ['Command+', 'Ctrl+'] : [metaKey ? 'Command+' : ''];
  return prefixes.map((prefix) => `${prefix}${shiftKey ? 'Shift+' : ''}${key.toUpperCase()}`);
}

export function commandFor(keystroke: Keystroke): string | undefined {
  const spellings = spellingsOf(keystroke);
  return Object.entries(KEYS).find(([, { listed, others = [] }]) =>
    [...listed, ...others].some((key) => spellings.includes(key)),
  )?.[0];
}

/** On a page that can show many games, the Keys sheet lists only those of the one on the table. */
export function showKeysOf({ id }: { readonly id: string }): void {
  for (const row of document.querySelectorAll<HTMLElement>('[data-games]'))
    row.hidden = !row.matches(`[data-games~="${id}"]`);
}
