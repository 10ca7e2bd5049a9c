import { expect, test } from 'vitest';
import { firstWeekday } from '../../../src/i18n/week';

const [MONDAY, SATURDAY, SUNDAY] = [0, 5, 6];

test.each([
  ['en', 'it-IT it en-US en', MONDAY],
  ['en', 'it', MONDAY],
  ['en', 'de-DE en-US', MONDAY],
  ['en', 'ar-EG', SATURDAY],
  ['en', 'en-US es', SUNDAY],
  ['en', 'en en-GB', MONDAY],
  ['en', 'en-US@posix', SUNDAY],
  ['es', 'es es-MX', SUNDAY],
  ['de', 'en-US', MONDAY],
  ['ja', 'de-DE', SUNDAY],
])('in %s, a browser that wants "%s" starts its week on day %i', (language, wanted, day) => {
  expect(firstWeekday(language, wanted.split(' '))).toBe(day);
});
