import { expect, test } from 'vitest';
import { formatCard } from '../../../src/core/card';
import { dealPosition, parseDealNumber } from '../../../src/core/deal';
import { formatPlace, placesOf } from '../../../src/core/position';
import { GAMES } from '../../../src/games/catalogue';
import { DEALS, gameOf } from '../../support/games';
import { said } from '../../support/words';

const { rules } = gameOf('freecell');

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
  ['8589934591', 8589934591],
  ...['11,982', '11 982', '11\u202f982', '11.982', '# 11982', '＃１１，９８２'].map((text) => [text, 11982]),
])('%j is deal %i', (text, value) => {
  expect(parseDealNumber(rules, text)).toEqual({ ok: true, value });
});

test.each(['', ' '])('%j is asked for, and not quoted back', (text) => {
  expect(said(parseDealNumber(rules, text).reason)).toBe('Give the number of the deal.');
});

test.each(['0', '-3', '1.5', '1e3', '0x10', 'abc', '8589934592', '6 17', '1,1982', '0.617'])(
  '%j is refused by name',
  (text) => {
    expect(said(parseDealNumber(rules, text).reason)).toContain(`"${text}" is not a deal number`);
  },
);

test('a long or unprintable value is quoted on one short line', () => {
  expect(said(parseDealNumber(rules, `a\n\u001b${'9'.repeat(5000)}`).reason)).toMatch(
    /^"a\?\?9{21}…" is not/,
  );
});

test.each([
  [2147483648, 'QH 3H 7D 4D TS QD 6D'],
  [3000000000, '8D TS JS TD JH JD JC'],
  [4294967295, 'JS QH TC 7S KC 3H QS'],
  [4294967296, 'TS 3S KC 4H 9H 3H 4D'],
  [8589934591, 'TC 8S 8C 6C 5H 5C 9C'],
])('FreeCell Pro’s deal %i has its first pile, and is no deal of Spider', (deal, pile) => {
  expect(formatPlace(placesOf(dealPosition(rules, deal), 'pile')[0])).toBe(pile);
  expect(said(parseDealNumber(gameOf('spider-1').rules, `${deal}`).reason)).toContain('1 to 2147483647');
});

test.each(['-1', '−2'])('%s is said to be a joke', (text) => {
  expect(said(parseDealNumber(rules, text).reason)).toContain('joke');
});
