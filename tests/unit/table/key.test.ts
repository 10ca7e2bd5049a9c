import { expect, test } from 'vitest';
import { keyOf } from '../../../src/table/input/keyboard';

test.each([
  ['Russian', 'я', 'KeyZ', false, 'z'],
  ['Russian', 'Я', 'KeyZ', true, 'z'],
  ['Russian', '?', 'Digit7', true, '?'],
  ['Greek', 'η', 'KeyH', false, 'h'],
  ['Hebrew', "'", 'KeyW', false, 'w'],
  ['Japanese', 'Process', 'KeyD', false, 'd'],
  ['AZERTY', '&', 'Digit1', false, '1'],
  ['AZERTY', 'à', 'Digit0', false, '0'],
  ['AZERTY', '1', 'Digit1', true, '1'],
  ['AZERTY', 'a', 'KeyQ', false, 'a'],
  ['QWERTZ', 'z', 'KeyY', false, 'z'],
  ['Dvorak', ';', 'KeyZ', false, ';'],
  ['BÉPO', 'à', 'KeyZ', false, 'à'],
  ['a number pad', '4', 'Numpad4', false, '4'],
  ['any layout', 'ArrowUp', 'ArrowUp', false, 'ArrowUp'],
])('on %s, %s at %s (Shift: %s) is %s', (_, key, code, shiftKey, expected) => {
  expect(keyOf({ key, code, shiftKey })).toBe(expected);
});
