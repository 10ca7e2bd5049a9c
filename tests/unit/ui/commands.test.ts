import { expect, test } from 'vitest';
import * as t from '../../../src/i18n/compiled/en';
import { commandFor, KEYS } from '../../../src/ui/board/keys';

const keystroke = (spelling) => ({
  key: spelling.split('+').at(-1),
  ...Object.fromEntries(
    ['shift', 'ctrl', 'meta', 'alt'].map((name) => [`${name}Key`, spelling.includes(name)]),
  ),
});

test.each([
  ['z', 'undo'],
  ['Z', 'undo'],
  ['ctrl+z', 'undo'],
  ['meta+z', 'undo'],
  ['shift+Z', 'redo'],
  ['meta+shift+z', 'redo'],
  ['ctrl+y', 'redo'],
  ['h', 'hint'],
  ['ctrl+alt+?', 'keys'],
  // These are the browser's or the table's.
  ['meta+y', undefined],
  ['ctrl+h', undefined],
  ['alt+z', undefined],
  ['y', undefined],
  ['d', undefined],
])('%s is the command %s', (spelling, command) => {
  expect(commandFor(keystroke(spelling))).toBe(command);
});

test('the Keys sheet has words for every command that has a key', () => {
  const withKeys = Object.keys(KEYS);
  expect(withKeys.sort()).toEqual(Object.keys(t.keys.effect).sort());
});
