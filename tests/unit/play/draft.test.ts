import { expect, test } from 'vitest';
import { draftOf, textOf, withCard } from '../../../src/play/draft';

const THREE = draftOf('AC2C3C', 'rows');

test('a card that is already out stays where it is', () => {
  expect(withCard(THREE, '2C', 'rows')).toBe(THREE);
});

test('it changes places with the card of a picked place, and a pick serves once', () => {
  const mended = withCard({ ...THREE, at: 0, isPicked: true }, '3C', 'rows');
  expect(textOf(mended)).toBe('3C2CAC');
  expect(withCard(mended, '3C', 'rows')).toBe(mended);
});
