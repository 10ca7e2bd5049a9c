import { expect, test } from 'vitest';
import { parseMove } from '../../../src/core/notation';
import { formatPlace, placesOf } from '../../../src/core/position';
import { gameOf, indexOf, lineOf, runOf, tableOf } from '../../support/games';
import { said } from '../../support/words';

const { rules } = gameOf('spider-4');
const pile = (position, name) => formatPlace(position[indexOf(position, name)]);
const runsHome = (position) =>
  placesOf(position, 'foundation').filter(({ cards }) => cards.length === 13).length;
const everyPile = (cards) => Object.fromEntries([...'1234567890'].map((name) => [name, cards]));
const TEN = 'AS 2S 3S 4S 5S 6S 7S 8S 9S TS';

test('a card builds on any suit, and the card that it covered turns over', () => {
  const { end } = lineOf(rules, tableOf(rules, { 1: '<2C> <3C> 8H', 2: '9S' }), '12');
  expect([pile(end, '1'), pile(end, '2')]).toEqual(['<2C> 3C', '9S 8H']);
});

test('only face-up cards of one suit move together', () => {
  const position = tableOf(rules, { 1: '9S 8H', 2: '<9H> 8H' });
  expect(said(parseMove(rules, position, '13v2').reason)).toContain('in its suit');
  expect(said(parseMove(rules, position, '23v2').reason)).toContain('face-down');
});

test('the stock deals left to right, its top card first', () => {
  const { end } = lineOf(rules, tableOf(rules, { ...everyPile('KH'), s: TEN }), 's');
  expect([pile(end, '1'), pile(end, '0'), pile(end, 's')]).toEqual(['KH TS', 'KH AS', '']);
  expect(said(parseMove(rules, end, 's').reason)).toContain('the stock is empty');
});

test('an empty pile holds up the deal, unless fewer than ten cards are on the table', () => {
  const ten = tableOf(rules, { ...everyPile('KH'), 1: 'KH KH', 4: '', s: TEN });
  expect(said(parseMove(rules, ten, 's').reason)).toContain('every empty pile');
  expect(rules.stock.waitsFor(ten).map(({ name }) => name)).toEqual(['4']);
  expect(parseMove(rules, tableOf(rules, { ...everyPile('KH'), 4: '', s: TEN }), 's').ok).toBe(true);
});

test('a finished run leaves, turns the card under it, and is worth 100 points', () => {
  const line = lineOf(rules, tableOf(rules, { 1: `<4D> ${runOf('S', 'K', '2')}`, 2: 'AS' }), '21');
  expect([pile(line.end, '1'), runsHome(line.end), rules.points(line)]).toEqual(['4D', 1, 599]);
  expect(said(parseMove(rules, line.end, 'h2s').reason)).toContain('stays where it is');
});

test.each([
  ['a face-down king', `<KS> ${runOf('S', 'Q', '2')}`],
  ['a king of another suit', `KH ${runOf('S', 'Q', '2')}`],
])('a run under %s is not finished', (_, cards) => {
  expect(runsHome(lineOf(rules, tableOf(rules, { 1: cards, 2: 'AS' }), '21').end)).toBe(0);
});

test('one deal can finish several runs, and the eighth wins', () => {
  const almost = runOf('S', 'K', '2');
  const table = {
    ...everyPile('KH'),
    1: almost,
    7: almost,
    s: 'AS '.repeat(10),
    h: Array(6).fill(runOf('H')),
  };
  const { positions, end } = lineOf(rules, tableOf(rules, table), 's');
  expect([runsHome(end), ...positions.map(rules.isWon)]).toEqual([8, false, true]);
});

test('moves that return to the same position lose points', () => {
  const line = lineOf(rules, tableOf(rules, { 1: '9S 8S', 2: '9H' }), '12 21');
  expect(line.end).toEqual(line.positions[0]);
  expect(rules.points(line)).toBe(498);
});
