import { expect, test } from 'vitest';
import { addressIn } from '../../../src/play/links';

test.each([
  ['Beat this: https://example.org/cards/race/#challenge=1&end=1.', 'race/#challenge=1&end=1'],
  ['(example.org/cards/spider/?deal=5)\r\nGood luck', 'spider/?deal=5'],
  ['「https://EXAMPLE.org/cards/?daily=2026-12-25」。', '?daily=2026-12-25'],
  ['https://example.org/cards/setup/#lang=de&highContrast=0%E3%80%82', 'setup/#lang=de&highContrast=0'],
  ['https://example.org/cards/', ''],
  ['https://example.org/cards///other.example/', 'other.example/'],
  ['https://other.example/race/#challenge=1&end=1', 'race/#challenge=1&end=1'],
  ['https://other.example/review/#game=spider-2&deal=5', 'review/#game=spider-2&deal=5'],
  ['https://other.example/sync/#game=abc-_', 'sync/#game=abc-_'],
  ['https://other.example/setup/#lang=de&simple=1', 'setup/#lang=de&simple=1'],
  ['https://other.example/spider/', undefined],
  ['', undefined],
])('%j leads to %j', (text, address) => {
  expect(addressIn(text, 'example.org/cards/')).toBe(address);
});
