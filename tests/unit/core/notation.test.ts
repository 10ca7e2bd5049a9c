import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { formatMove, parseMove } from '../../../src/core/notation';
import { replay, splitMoves } from '../../../src/core/replay';
import { gameOf, lineOf, tableOf, valueOf, winOf, WINS } from '../../support/games';
import { said } from '../../support/words';

const { rules } = gameOf('spidercells');
const position = tableOf(rules, { 1: 'KD 9S 8H 7C', 2: '2C TH', 4: '3C 9C', 5: 'QS AD', a: '5H' });

test.each(WINS)(
  '$game deal $deal is won on the last move, and written back the same',
  ({ game, deal, moves }) => {
    const { rules } = gameOf(game);
    const line = lineOf(rules, dealPosition(rules, deal), moves);
    expect(line.positions.findIndex(rules.isWon)).toBe(moves.split(' ').length);
    expect(line.moves.map((move, index) => formatMove(rules, line.positions[index], move)).join(' ')).toBe(
      moves,
    );
  },
);

test.each([
  ['12', 3, '12'],
  ['14', 2, '14'],
  ['13', 1, '13'],
  ['13v1', 1, '13'],
  ['13V3', 3, '13v3'],
  ['12v3', 3, '12'],
  ['1B', 1, '1b'],
  ['ab', 1, 'ab'],
])('%s moves %i and is written %s', (token, count, written) => {
  const move = valueOf(parseMove(rules, position, token));
  expect([move.count, formatMove(rules, position, move)]).toEqual([count, written]);
});

test.each([
  ['12v2', 'The 8 of hearts with 1 card cannot go onto the 10 of hearts in pile 2'],
  ['13v4', 'The king of diamonds cannot move'],
  ['13v9', 'Pile 1 does not hold 9 cards'],
  ['13v0', 'at least one card'],
  ['1bv1', 'A count goes only on a move between piles'],
  ['15', 'nothing goes on an ace'],
  ['1a', 'a cell holds only one card'],
  ['31', 'Pile 3 is empty'],
  ['11', 'already in pile 1'],
  ['19', 'no place "9"'],
  ['1h', 'no place "h"'],
  ['s', 'this game has no stock'],
  ['12s', '"12s" is not a move'],
  ['xyz', '"xyz" is not a move'],
])('%s is refused: %s', (token, reason) => {
  expect(said(parseMove(rules, position, token).reason)).toContain(reason);
});

test('the waste and the foundations are read and written', () => {
  const rules = gameOf('klondike-1').rules;
  const table = tableOf(rules, { w: '9D 2S', h: ['AD 2D', 'AS'], 3: '3H' });
  const line = lineOf(rules, table, 'wh h3s');
  expect(line.moves.map((move, index) => formatMove(rules, line.positions[index], move))).toEqual([
    'wh',
    'h3s',
  ]);
  expect(said(parseMove(rules, table, 'h3').reason)).toContain('names its suit');
  expect(said(parseMove(rules, table, 'h3c').reason)).toContain('No foundation holds');
  expect(said(parseMove(rules, table, '3w').reason)).toContain('takes no cards');
});

test('a list may have commas, CRLF, blank lines and a byte-order mark', () => {
  expect(valueOf(splitMoves('\uFEFF1a, 1b\r\n\r\n31,32\t3c\n'))).toEqual(['1a', '1b', '31', '32', '3c']);
});

test('a list may have 20,000 moves and no more', () => {
  expect(valueOf(splitMoves('ab '.repeat(20_000)))).toHaveLength(20_000);
  expect(said(splitMoves('ab '.repeat(20_001)).reason)).toContain('20,000');
});

test('a move after the win is a fault, counted from 1', () => {
  const { fault } = replay(rules, dealPosition(rules, 1), [...winOf('spidercells', 1), '7a']);
  expect(said(fault)).toBe('Move 56, "7a", is not legal. The game is already won.');
});
