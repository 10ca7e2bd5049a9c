import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { reach } from '../../../src/solver/aims/reach';
import { atOnce, solveNow } from '../../../src/solver/solve';
import { expectBruteForceAgrees } from '../../support/brute-force';
import { FURTHER, gameOf, tableOf } from '../../support/games';
import { byWork, SHORTEST, solveDeal } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const FEWEST = FURTHER.fewestMovesOfDeals1To20OrZeroIfUnwinnable;

test.each(Object.entries(FEWEST))(
  '%s: the fewest moves are proved, and so is a deal that cannot be won',
  (id, all) => {
    const fewest = THOROUGH ? all : all.slice(0, 12);
    expect(
      fewest
        .map((_, at) => solveDeal(id, at + 1, SHORTEST))
        .map(({ verdict, moves, optimal }) => [verdict, moves.length, optimal]),
    ).toEqual(fewest.map((moves) => [moves > 0 ? 'winnable' : 'unwinnable', moves, moves > 0]));
  },
);

/** The last few cards of a game, from so few ranks that many of them fit. */
function anyEnding(id, ranks, places) {
  const deck = [...ranks].flatMap((rank) => [...'CDHS'].map((suit) => rank + suit));
  const sizes = fc.record({
    stock: fc.nat(4),
    waste: fc.nat(3),
    passesLeft: fc.nat(id === 'pyramid' ? 2 : 0),
  });
  return fc
    .tuple(fc.shuffledSubarray(deck, { minLength: 14 }), sizes)
    .map(([[...cards], { stock, waste, passesLeft }]) => {
      const held = Object.entries({ ...places, s: stock, w: waste }).map(([name, size]) => [
        name,
        cards.splice(0, size).join(' '),
      ]);
      return tableOf(gameOf(id).rules, Object.fromEntries(held)).map((place) =>
        place.kind === 'stock' ? { ...place, passesLeft } : place,
      );
    });
}

test.each([
  ['pyramid', 'A2JQK', { 1: 1, 2: 1, 3: 1, 4: 1, 6: 1 }],
  ['tripeaks', 'QKA23', { 1: 1, 4: 1, 5: 1, 2: 1, 6: 1, 3: 1 }],
  ['golf', 'KA234', { 1: 3, 2: 2, 7: 1 }],
])('%s: a search through the real rules agrees on small endings', (id, ranks, places) => {
  expect(expectBruteForceAgrees(id, anyEnding(id, ranks, places), SHORTEST, 150)).toEqual([
    'unwinnable',
    'winnable',
  ]);
});

test('with little memory the proof takes longer, and comes out the same', () => {
  const game = gameOf('pyramid');
  const question = { position: dealPosition(game.rules, 1), findMs: Infinity, ...SHORTEST };
  const { moves, optimal } = solveNow(game, question, byWork(150_000));
  expect([moves.length, optimal]).toEqual([FEWEST.pyramid[0], true]);
});

test('a win within so many moves is found, and none within fewer', () => {
  const game = gameOf('tripeaks');
  const within = (moves) =>
    atOnce(reach(game, { position: dealPosition(game.rules, 9), aim: 'win', within: moves }, 1e7))?.length;
  expect([within(40), within(35), within(34)]).toEqual([35, 35, undefined]);
});
