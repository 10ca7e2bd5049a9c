import { expect, test } from 'vitest';
import { parseMove } from '../../../src/core/notation';
import { formatPlace } from '../../../src/core/position';
import { gameOf, indexOf, lineOf, tableOf } from '../../support/games';
import { said } from '../../support/words';

const { rules } = gameOf('spidercells');
const QUEEN_TO_ACE = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
const crowded = { a: '2C', b: '2D', c: '3C', d: '3D', 3: '4C', 4: '4D', 5: '5C', 6: '5D', 7: '6C', 8: '6D' };

test('a run of any length moves with nothing free, and a finished one stays', () => {
  const { end } = lineOf(rules, tableOf(rules, { ...crowded, 1: `9D ${QUEEN_TO_ACE}`, 2: 'KS' }), '12');
  expect(formatPlace(end[indexOf(end, '2')])).toBe(`KS ${QUEEN_TO_ACE}`);
});

test('a build needs the other colour', () => {
  const position = tableOf(rules, { 1: '2C 7H', 2: '8D', 3: '8C' });
  expect(said(parseMove(rules, position, '12').reason)).toContain('of the other colour');
  expect(parseMove(rules, position, '13').ok).toBe(true);
});

test.each([
  ['short runs that start anywhere', { 1: '9S 8H', 2: '4D', 5: 'KH QC JD' }, true],
  ['a card in a cell', { 1: '9S 8H', a: '4D' }, false],
  ['a gap in a pile', { 1: '9S 7H' }, false],
  ['two of one colour', { 1: '9S 8C' }, false],
])('won with %s: %j is %s', (_, contents, won) => {
  expect(rules.isWon(tableOf(rules, contents))).toBe(won);
});
