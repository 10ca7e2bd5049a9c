import { expect, test } from 'vitest';
import { formatMove } from '../../../src/core/notation';
import { bestCarries, intendedCarry } from '../../../src/core/targets';
import { gameOf, homeTo, indexOf, tableOf } from '../../support/games';

function placesFor(rules, contents, source, count = 1) {
  const position = tableOf(rules, contents);
  return bestCarries(rules, position, { from: indexOf(position, source), count })
    .map((move) => formatMove(rules, position, move))
    .join(' ');
}

const full = { 1: '2C 7H', 2: '2D', 3: '2H', 4: '2S', 5: '3C', 6: '3D', 7: '3H', 8: '3S' };
const { rules } = gameOf('spidercells');

test('a build, then an empty pile, then a cell, and the spare ones last', () => {
  expect(placesFor(rules, { ...full, 2: '', 3: '', 8: '8S', a: 'KS', b: 'KH' }, '1')).toBe('18 12 1c 13 1d');
});

test('of two builds, the longer run is extended', () => {
  expect(placesFor(rules, { ...full, 2: '8C', 8: '9D 8S' }, '1')).toMatch(/^18 12 1a/);
});

test('Spider prefers the same suit', () => {
  expect(placesFor(gameOf('spider-4').rules, { ...full, 2: '9S 8S', 9: '8H', 0: '' }, '1')).toBe('19 12 10');
});

test('a move that changes nothing is not offered', () => {
  expect(placesFor(rules, { ...full, a: 'KS' }, 'a')).toBe('');
  expect(placesFor(rules, { ...full, 1: '8S 7H', 2: '' }, '1', 2)).toBe('');
});

test('a foundation comes first only when that is safe, or nothing else takes the card', () => {
  const cells = { a: 'KS', b: 'KH', c: 'KD' };
  expect(placesFor(gameOf('freecell').rules, { ...full, ...cells, 1: '9C 2H', h: ['AH'] }, '1')).toBe(
    '1h 15 18 1d',
  );
  expect(placesFor(gameOf('freecell').rules, { ...full, ...cells, h: ['6H'] }, '1')).toBe('1d 1h');
  expect(placesFor(gameOf('freecell').rules, { ...full, ...cells, h: homeTo('6H 6S 6C') }, '1')).toBe(
    '1h 1d',
  );
});

test('where two groups would fit, pointing means the one that is held', () => {
  const { rules } = gameOf('yukon');
  const position = tableOf(rules, { 1: '7H 7D 2C', 2: '8S' });
  const meant = (count) =>
    intendedCarry(rules, position, { from: indexOf(position, '1'), count }, indexOf(position, '2')).count;
  expect([1, 2, 3].map(meant)).toEqual([2, 2, 3]);
});
