import { expect, test } from 'vitest';
import { chainIn, landmarkOf } from '../../../src/core/clearing';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves } from '../../../src/core/moves';
import { formatMove, parseMove } from '../../../src/core/notation';
import { formatPlace, placesOf, stockOf } from '../../../src/core/position';
import { searchForStuck } from '../../../src/core/stuck';
import { sightOf, withBlanks } from '../../../src/core/view';
import { parseMoveList } from '../../../src/review/solutions/list';
import { atOnce } from '../../../src/solver/solve';
import { gameOf, homeTo, lineOf, tableOf, winOf } from '../../support/games';
import { said } from '../../support/words';

const rulesOf = (id) => gameOf(id).rules;
const played = (id, deal, moves) => lineOf(rulesOf(id), dealPosition(rulesOf(id), deal), moves);
const onTable = (id, table, moves = []) => lineOf(rulesOf(id), tableOf(rulesOf(id), table), moves);
const tokensAt = (id, { end }) =>
  legalMoves(rulesOf(id), end)
    .map((move) => formatMove(rulesOf(id), end, move))
    .sort();

test('in Pyramid the uncovered cards pair with each other, and with the tops of the stock and the waste', () => {
  const table = { 16: '7D', 22: '6C', 24: '7H', 25: 'KS', s: '6D 6H', w: '7S 7C' };
  expect(tokensAt('pyramid', onTable('pyramid', table))).toEqual(['7C6C', '7C6H', '7H6C', '7H6H', 'KS', 's']);
});

test('Pyramid’s stock shows its top in each of three passes', () => {
  const { positions, end } = onTable('pyramid', { 1: '2C', s: '5D 4H' }, Array(8).fill('s'));
  expect(positions.slice(0, 4).map((position) => formatPlace(stockOf(position)))).toEqual([
    '<5D> 4H',
    '5D',
    '',
    '<5D> 4H',
  ]);
  expect(said(parseMove(rulesOf('pyramid'), end, 's').reason)).toContain('cannot be turned over again');
});

test('a TriPeaks card turns when both cards in front of it have gone', () => {
  const turned = (moves) =>
    placesOf(played('tripeaks', 1, moves).end, 'pile')
      .slice(0, 18)
      .filter(({ faceDown }) => !faceDown)
      .map(formatPlace);
  expect([turned('5C'), turned('5C 4C')]).toEqual([[], ['3H']]);
});

test('king and ace are neighbours in TriPeaks, and not in Golf', () => {
  expect(tokensAt('tripeaks', onTable('tripeaks', { 19: 'AC', 20: 'QC', 21: 'KC', w: 'KD' }))).toEqual([
    'AC',
    'QC',
  ]);
  expect(tokensAt('golf', onTable('golf', { 1: 'AC', 2: 'QC', 3: 'KC', w: 'KD' }))).toEqual(['QC']);
});

test.each(['pyramid', 'tripeaks', 'golf'])('in %s a card that has not been seen fits nothing', (id) => {
  for (const rank of 'A23456789TJQ') {
    const sight = sightOf(tableOf(rulesOf(id), { 1: '<KC>', w: `${rank}D` }), false);
    const end = withBlanks(sight).map((place) => ({ ...place, faceDown: 0 }));
    expect(legalMoves(rulesOf(id), end).filter(({ kind }) => kind === 'carry')).toEqual([]);
  }
});

test.each(['QHAS', 'ASQH', 'asqh'])('a pair is read in either order and either case: %s', (token) => {
  const { rules } = gameOf('pyramid');
  const start = dealPosition(rules, 1);
  expect(formatMove(rules, start, parseMove(rules, start, token).value)).toBe('QHAS');
});

test.each([
  ['pyramid', '10S', 'The 10 of spades needs a 3 to make 13.'],
  ['pyramid', '5C3C', 'The 5 of clubs and the 3 of clubs do not add up to 13.'],
  ['pyramid', '9D4C', 'The 9 of diamonds cannot move: another card lies on it.'],
  ['pyramid', 'QHAC', 'The ace of clubs is not face up on the table.'],
  ['pyramid', 'ASAS', 'is not a move'],
  ['tripeaks', 'JD', 'The jack of diamonds is not face up on the table.'],
  ['tripeaks', '4H', 'The 4 of hearts cannot move: it has already been played.'],
  ['tripeaks', '9D', 'The 9 of diamonds is not one above or below the 4 of hearts.'],
  ['golf', 'JS', 'The jack of spades cannot move: another card lies on it.'],
  ['golf', '4H4S', 'is not a move'],
])('%s deal 1 says why %s cannot go', (id, token, why) => {
  expect(said(parseMove(rulesOf(id), dealPosition(rulesOf(id), 1), token).reason)).toContain(why);
});

test('a list of cards keeps its first line under a title', () => {
  expect(parseMoveList('Deal 3\nKS 7c6d\ns QDAD').value).toMatchObject({
    title: '3',
    tokens: ['KS', '7c6d', 's', 'QDAD'],
  });
});

test.each([
  // 28 removals, and every row.
  ['pyramid', 3, 28 * 5 + 1150],
  // Chains of 2, 3, 3, 8, 7 and 5 cards, where n cards make 100 n².
  ['tripeaks', 9, 100 * (4 + 9 + 9 + 64 + 49 + 25) + 6500],
  // Eleven of sixteen cards were drawn.
  ['golf', 2, -5],
  ['klondike-1-vegas', 76, 208],
])('the win of %s deal %i scores %i', (id, deal, points) => {
  expect(rulesOf(id).points(played(id, deal, winOf(id, deal)))).toBe(points);
});

test('an unfinished game has the points that it has earned so far', () => {
  expect(rulesOf('golf').points(played('golf', 2, 'AC s 4H'))).toBe(33);
  expect(rulesOf('tripeaks').points(played('tripeaks', 9, 's JD QC s 4C'))).toBe(500);
  expect(rulesOf('klondike-1-vegas').points(played('klondike-1-vegas', 76, '5h'))).toBe(-47);
  expect(['s JD QC', 's JD QC s'].map((moves) => chainIn(played('tripeaks', 9, moves)))).toEqual([2, 0]);
});

test.each([
  ['pyramid', 3, Array(7).fill('row')],
  ['tripeaks', 9, Array(3).fill('peak')],
  ['golf', 2, []],
])('a win of %s passes its landmarks', (id, deal, landmarks) => {
  const { positions } = played(id, deal, winOf(id, deal));
  expect(positions.slice(1).flatMap((after, at) => landmarkOf(positions[at], after) ?? [])).toEqual(
    landmarks,
  );
});

test.each([
  ['golf', { 1: '9C 5C', w: '4D' }, false],
  ['golf', { 1: '5C 9C', w: '4D' }, true],
  ['pyramid', { 1: '9C', 2: '5C', w: '8D 2D' }, false],
  ['pyramid', { 1: '5C', 2: '9C', w: '8D 2D' }, true],
  ['klondike-1-vegas', { 1: '<3D> 9C', 2: '2S', h: homeTo('AS') }, false],
  ['klondike-1', { 1: '<3D> 9C', 2: '2S', h: homeTo('AS') }, true],
])('%s is stuck only once nothing more can be scored: %j', (id, table, isStuck) => {
  expect(atOnce(searchForStuck(rulesOf(id), onTable(id, table)))).toBe(isStuck);
});
