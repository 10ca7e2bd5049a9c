import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { legalMoves, refusal } from '../../../src/core/moves';
import { formatMove, parseMove } from '../../../src/core/notation';
import { anyLine } from '../../support/arbitraries';
import { gameOf, homeTo, tableOf, valueOf } from '../../support/games';

function stepAfter(id, contents, token, autoplay = true) {
  const { rules } = gameOf(id);
  const position = tableOf(rules, contents);
  const { moves, reached } = stepOf(rules, position, valueOf(parseMove(rules, position, token)), autoplay);
  return moves.map((move, index) => formatMove(rules, reached[index - 1] ?? position, move)).join(' ');
}

/** Keeps a game from being plainly won. */
const TANGLE = { 7: '<9C> KC' };

test.each([
  ['aces and twos', { 2: '3H 2H AH' }, '1a 2h 2h'],
  ['a card with both lower ones of the other colour home', { 2: '5H', h: homeTo('4H 4S 4C') }, '1a 2h'],
  ['no card that one of them may still need', { 2: '5H', h: homeTo('4H 4S 3C 4D') }, '1a'],
  ['a card in a cell', { b: 'AD' }, '1a bh'],
])('autoplay takes %s', (_, contents, step) => {
  const table = { 1: 'QD KD', ...contents };
  expect(stepAfter('freecell', table, '1a')).toBe(step);
  expect(stepAfter('freecell', table, '1a', false)).toBe('1a');
});

test('autoplay takes from the waste in draw 1, and leaves it alone in draw 3', () => {
  expect(stepAfter('klondike-1', { ...TANGLE, s: 'AS' }, 's')).toBe('s wh');
  expect(stepAfter('klondike-3', { ...TANGLE, s: 'AS' }, 's')).toBe('s');
});

test.each([true, false])('a game that is plainly won finishes by itself, with autoplay %s', (autoplay) => {
  const h = homeTo('JS KH KC KD');
  expect(stepAfter('freecell', { 1: 'QS KS', h }, '1a', autoplay)).toBe('1a 1h ah');
  expect(stepAfter('klondike-3', { s: 'QS', 1: 'KS', h }, '12', autoplay)).toBe('12 s wh 2h');
});

test('a game with a card face down, or that needs the waste turned over, is not plainly won', () => {
  const h = homeTo('TS KH KC KD');
  expect(stepAfter('klondike-1', { 1: '<QS> JS', 2: 'KS', h }, '23', false)).toBe('23');
  expect(stepAfter('klondike-1', { w: 'JS QS', 1: 'KS', h }, '12')).toBe('12');
});

test.each(['freecell', 'klondike-1', 'klondike-3'].map(gameOf))(
  '$id: whatever a move sets off is legal',
  (game) => {
    const { rules } = game;
    fc.assert(
      fc.property(anyLine(game, 10), fc.boolean(), ({ end }, autoplay) => {
        for (const first of legalMoves(rules, end)) {
          const { moves, reached } = stepOf(rules, end, first, autoplay);
          expect(
            moves.flatMap((move, index) => refusal(rules, reached[index - 1] ?? end, move) ?? []),
          ).toEqual([]);
        }
      }),
    );
  },
);
