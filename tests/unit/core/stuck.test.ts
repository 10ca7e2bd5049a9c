import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves } from '../../../src/core/moves';
import { searchForStuck } from '../../../src/core/stuck';
import { gameOf, lineOf, tableOf, WINS } from '../../support/games';
import { THOROUGH } from '../../support/thorough';

function isStuck(rules, ...positions) {
  const search = searchForStuck(rules, { positions });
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

test.each([
  ['klondike-1', '5H 6H 7H', 's s', false],
  ['klondike-1', '5H 6H 7H', 's s s', true],
  ['klondike-1', '5H 6H 7H', 's s s s', true],
  ['klondike-1', '5H 8H 7H', 's s s', false],
  ['klondike-3', '5H 8H 7H', 's', true],
  ['klondike-3', '8H 5H 7H', 's', false],
])('in %s, with %s in the stock, after "%s" stuck is %s', (id, stock, moves, stuck) => {
  const { rules } = gameOf(id);
  const piles = Object.fromEntries([...'1234567'].map((name) => [name, '<2C> 9S']));
  const { positions } = lineOf(rules, tableOf(rules, { ...piles, s: stock }), moves);
  expect(isStuck(rules, ...positions)).toBe(stuck);
});

test.each(WINS.filter(({ deal }) => deal === 2))(
  'no position on the way to winning $game deal $deal is stuck',
  ({ game, deal, moves }) => {
    const { rules } = gameOf(game);
    const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
    const asked = positions.filter((_, at) => THOROUGH || at % 4 === 0);
    expect(asked.findIndex((position) => isStuck(rules, position))).toBe(-1);
  },
);

test('a search that reaches its bound does not say stuck', () => {
  const { rules } = gameOf('spidercells');
  const unwinnable = { ...rules, isWon: () => false };
  expect(isStuck(unwinnable, dealPosition(rules, 1))).toBe(false);
});
