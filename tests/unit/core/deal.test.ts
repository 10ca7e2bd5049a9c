import { expect, test } from 'vitest';
import { formatCard } from '../../../src/core/card';
import { dealPosition, parseDealNumber } from '../../../src/core/deal';
import { formatPlace, placesOf } from '../../../src/core/position';
import { GAMES } from '../../../src/games/catalogue';
import { DEALS } from '../../support/games';
import { said } from '../../support/words';

test.each(DEALS)('$game deal $deal has its frozen layout', ({ game, deal, piles, stock }) => {
  const position = dealPosition(GAMES.find(({ id }) => id === game).rules, deal);
  expect(placesOf(position, 'pile').map(formatPlace)).toEqual(piles);
  expect(placesOf(position, 'stock')[0]?.cards.map(formatCard).reverse().join(' ') ?? '').toBe(stock);
});

test.each([
  ['1', 1],
  [' 617 ', 617],
  ['#617', 617],
  ['0617', 617],
  ['６１７', 617],
  ['2147483647', 2147483647],
])('%j is deal %i', (text, value) => {
  expect(parseDealNumber(text)).toEqual({ ok: true, value });
});

test.each(['', ' '])('%j is asked for, and not quoted back', (text) => {
  expect(said(parseDealNumber(text).reason)).toBe('Give the number of the deal.');
});

test.each(['0', '-1', '1.5', '1e3', '0x10', 'abc', '2147483648', '6 17'])('%j is refused by name', (text) => {
  expect(said(parseDealNumber(text).reason)).toContain(`"${text}" is not a deal number`);
});

test('a long or unprintable value is quoted on one short line', () => {
  expect(said(parseDealNumber(`a\n\u001b${'9'.repeat(5000)}`).reason)).toMatch(/^"a\?\?9{21}…" is not/);
});
