import { expect, test } from 'vitest';
import { safeMove, stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { parseMove } from '../../../src/core/notation';
import { formatPlace } from '../../../src/core/position';
import { searchForStuck } from '../../../src/core/stuck';
import { bestCarries } from '../../../src/core/targets';
import { showsBlank, sightOf, viewOf, withBlanks } from '../../../src/core/view';
import { atOnce } from '../../../src/solver/solve';
import { gameOf, indexOf, lineOf, tableOf } from '../../support/games';

const { rules } = gameOf('canfield');
const PILES = { 1: '8S', 2: '9H', 3: '4C', 4: '4S' };
const at = (position, name) => formatPlace(position[indexOf(position, name)]);

test('the reserve fills an empty pile by itself, and once it has run out any card may', () => {
  const start = tableOf(rules, { ...PILES, h: ['QC'], r: '<2D> 5D', w: 'JD' });
  const { positions, end } = lineOf(rules, start, '12 31');
  expect(positions.map((position) => at(position, 'r'))).toEqual(['<2D> 5D', '2D', '']);
  expect([at(end, '1'), at(end, '3')]).toEqual(['5D 4C', '2D']);
  const bare = tableOf(rules, { ...PILES, h: ['QC'], w: 'JD' });
  expect(at(lineOf(rules, bare, '12 w1').end, '1')).toBe('JD');
});

test.each([
  ['12', true],
  ['rh', true],
  ['wh', true],
  ['13', 'kingNeedsAce'],
  ['2h', 'suitFromFirstRank'],
  ['3r', 'takesNoCards'],
])('with queens first and a king on an ace, %s gives %s', (token, ruling) => {
  const position = tableOf(rules, {
    h: ['QC KC'],
    r: '<2D> AC',
    w: 'QD',
    1: 'KS',
    2: 'AH',
    3: '5D',
    4: '5H',
  });
  const move = parseMove(rules, position, token);
  expect(move.ok || move.reason.rule).toBe(ruling);
});

test('a card goes home by itself only when all that could lie on it are there', () => {
  const goes = (h, card) => safeMove(rules, tableOf(rules, { ...PILES, h, 1: card })) !== undefined;
  expect([goes(['QC'], 'QD'), goes(['AC'], 'AD'), goes(['KC', 'KD'], 'AC')]).toEqual([false, false, false]);
  expect(goes(['KC', 'KD', 'KH'], 'AC')).toBe(true);
});

test('a tap starts a foundation rather than build', () => {
  const position = tableOf(rules, { ...PILES, h: ['8C'] });
  const [{ to }] = bestCarries(rules, position, { from: indexOf(position, '1'), count: 1 });
  expect(position[to].kind).toBe('foundation');
});

test('the game does not finish by itself while the reserve hides a card', () => {
  const length = (r) => {
    const position = tableOf(rules, { h: ['QC'], 1: 'KC', r });
    return stepOf(rules, position, parseMove(rules, position, '1h').value, false).moves.length;
  };
  expect([length('<6C> <5C> <4C> <3C> <2C> AC'), length('AC')]).toEqual([1, 2]);
});

test('a card from the reserve is a way on', () => {
  const isStuck = (r) =>
    atOnce(searchForStuck(rules, { positions: [tableOf(rules, { ...PILES, 1: '6S', h: ['QC'], r })] }));
  expect([isStuck('3D'), isStuck('JD')]).toEqual([false, true]);
});

test('a view knows only the reserve’s top, so a pile that it fills shows a blank there', () => {
  const start = dealPosition(rules, 4);
  const blanks = withBlanks(sightOf(start, false));
  const { end } = lineOf(rules, blanks, '23');
  expect([showsBlank(blanks), showsBlank(end)]).toEqual([false, true]);
  expect(at(end, '2')).toBe(at(start, 'r').slice(-2));
  expect(viewOf(lineOf(rules, start, '23')).moves).toEqual([]);
});
