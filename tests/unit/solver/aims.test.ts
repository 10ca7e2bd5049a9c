import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reaching } from '../../../src/core/aim';
import { applyMoves } from '../../../src/core/moves';
import { startOf } from '../../../src/play/puzzle';
import { loadShipped } from '../../../src/puzzles/shipped';
import { reach } from '../../../src/solver/aims/reach';
import { atOnce } from '../../../src/solver/solve';
import { fewestByBruteForce } from '../../support/brute-force';
import { gameOf, homeTo, lineOf, tableOf, wander } from '../../support/games';
import { THOROUGH } from '../../support/thorough';

const SHIPPED = await loadShipped();

function expectAgrees(game, aim, position) {
  const isReached = reaching(game.rules, aim, position);
  const fewest = fewestByBruteForce({ ...game.rules, isWon: isReached }, position, 1500);
  fc.pre(fewest !== undefined && fewest !== Infinity);
  const within = (moves) => atOnce(reach(game, { position, aim, within: moves }, 1e7));
  expect(within(fewest - 1)).toBeUndefined();
  expect(within(fewest + 2)).toHaveLength(fewest);
  expect(isReached(applyMoves(game.rules, position, within(fewest)))).toBe(true);
}

test.each(['empty-pile', 'finish-run'])('the way to %s is as short as brute force makes it', (aim) => {
  const near = fc.constantFrom(...SHIPPED.filter(({ goal }) => goal === aim));
  fc.assert(
    fc.property(
      near,
      fc.integer({ min: 1, max: 3 }),
      fc.array(fc.nat(), { maxLength: 1 }),
      (puzzle, left, strays) => {
        const game = gameOf(puzzle.game);
        const { positions } = lineOf(game.rules, startOf(game.rules, puzzle), puzzle.line);
        expectAgrees(game, aim, wander(game.rules, positions.at(-1 - left) ?? positions[0], strays).end);
      },
    ),
    { numRuns: THOROUGH ? 25 : 8 },
  );
});

test('so is the way to a win in FreeCell', () => {
  const game = gameOf('freecell');
  const cards = ['QS', 'KS', 'QH', 'KH', 'KD'];
  fc.assert(
    fc.property(fc.shuffledSubarray(cards, { minLength: 5 }), fc.nat(4), (order, cut) => {
      const piles = { 1: order.slice(0, cut).join(' '), 2: order.slice(cut).join(' ') };
      expectAgrees(game, 'win', tableOf(game.rules, { ...piles, h: homeTo('JS JH QD KC') }));
    }),
    { numRuns: 12 },
  );
});
