import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves } from '../../../src/core/moves';
import { searchForStuck } from '../../../src/core/stuck';
import { gameOf, lineOf, tableOf, WINS } from '../../support/games';
import { klondike } from '../../support/parents';

function isStuck(rules, position) {
  const search = searchForStuck(rules, position);
  for (let step = search.next(); ; step = search.next()) if (step.done) return step.value;
}

const spider = gameOf('spider-4').rules;
const kings = Object.fromEntries([...'1234567890'].map((name) => [name, '<2C> KS']));

test('shuttling a card between two equal parents does not help', () => {
  const position = tableOf(spider, { ...kings, 1: '<2C> 9H 8S', 2: '<2C> 9D' });
  expect(legalMoves(spider, position)).toHaveLength(1);
  expect(isStuck(spider, position)).toBe(true);
});

test('turning a card helps, even after a move that turns none', () => {
  expect(isStuck(spider, tableOf(spider, { ...kings, 1: '<2C> QH 8S', 2: '<2C> 9D' }))).toBe(false);
});

test('splitting a run to fill a gap and allow a deal helps', () => {
  const aces = Object.fromEntries([...'12345678'].map((name) => [name, 'AS']));
  const table = { ...aces, 9: '9S 8S', 0: '' };
  expect(isStuck(spider, tableOf(spider, { ...table, s: '5S '.repeat(10) }))).toBe(false);
  expect(isStuck(spider, tableOf(spider, table))).toBe(true);
});

test('turning the stock over and over does not help, but a card in it that can be played does', () => {
  const rules = klondike(1);
  const piles = Object.fromEntries([...'1234567'].map((name) => [name, '<2C> 9S']));
  expect(isStuck(rules, tableOf(rules, { ...piles, s: '5H 6H 7H' }))).toBe(true);
  expect(isStuck(rules, tableOf(rules, { ...piles, s: '8H 6H 7H' }))).toBe(false);
});

test.each(WINS)('no position on the way to winning $game deal $deal is stuck', ({ game, deal, moves }) => {
  const { rules } = gameOf(game);
  const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
  expect(positions.findIndex((position) => isStuck(rules, position))).toBe(-1);
});

test('a search that reaches its bound does not say stuck', () => {
  const { rules } = gameOf('spidercells');
  const unwinnable = { ...rules, isWon: () => false };
  expect(isStuck(unwinnable, dealPosition(rules, 1))).toBe(false);
});
