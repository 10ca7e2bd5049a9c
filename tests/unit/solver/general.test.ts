import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { KING, SUITS } from '../../../src/core/card';
import { dealPosition } from '../../../src/core/deal';
import { applyMove, legalMoves } from '../../../src/core/moves';
import { contentsOf, faceDownInStock } from '../../../src/core/position';
import { sightOf, withBlanks } from '../../../src/core/view';
import { GAMES } from '../../../src/games/catalogue';
import { even } from '../../../src/games/declaration';
import { rulesOf } from '../../../src/games/parts/rules';
import { FIRST_WEIGHTS } from '../../../src/games/tuning';
import { Board } from '../../../src/solver/general/board';
import { Knots } from '../../../src/solver/general/knots';
import { GeneralSpace } from '../../../src/solver/general/space';
import { attempt, generalStrategy, problemOf, prove } from '../../../src/solver/general/strategy';
import { atOnce, checkedLine } from '../../../src/solver/solve';
import { FACTS, FURTHER, gameOf, homeTo, lineOf, runOf, tableOf } from '../../support/games';
import { range } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const MOST_POSITIONS = 500;

/** By the real rules alone, with nothing left out. Nothing if there are too many positions. */
function isWinnable(rules, start) {
  const [seen, open] = [new Set(), [start]];
  while (open.length > 0 && seen.size < MOST_POSITIONS) {
    const position = open.pop();
    if (rules.isWon(position)) return true;
    for (const move of legalMoves(rules, position)) {
      const next = applyMove(rules, position, move);
      const key = next.map(contentsOf).join();
      if (!seen.has(key)) open.push(next);
      seen.add(key);
    }
  }
  return open.length > 0 ? undefined : false;
}

const oneOf = (...values) => fc.constantFrom(...values);

/** Few places, so that many small tables cannot be won. */
const anyGame = fc
  .record({
    piles: fc.record({
      deal: oneOf([even(2, 1)], [even(3, 1)]),
      build: oneOf('alternating', 'in-suit', 'any-suit'),
      lift: oneOf('run', 'run-by-room', 'any-group'),
      empty: oneOf('any', 'king'),
      wraps: oneOf(false, false, true),
    }),
    suits: oneOf(SUITS, SUITS, ['S', 'H', 'H', 'S']),
    foundations: oneOf(
      { take: 'cards' },
      { take: 'cards' },
      { take: 'cards', giveBack: true },
      { take: 'cards', startsWithDealtCard: true },
      { take: 'runs' },
    ),
    besides: oneOf(
      {},
      {},
      { cells: 1 },
      { cells: 2 },
      { stock: { feeds: 'piles', needsFullPiles: true } },
      { stock: { feeds: 'piles', needsFullPiles: false } },
      { stock: { feeds: 'waste', cards: 1, passes: 1 } },
      { stock: { feeds: 'waste', cards: 3, passes: 2 } },
      { stock: { feeds: 'waste', cards: 3 } },
      { stock: { feeds: 'waste', cards: 3 }, reserve: 3 },
    ),
  })
  .map(({ besides, ...game }) => ({ ...game, ...besides }));

/** An ending of a game: most cards are home, and the rest lie in the order of some random keys. */
function endingOf(game, rules, keys, first) {
  const faces = (suit) => range(0, KING - 1).map((step) => ({ rank: ((first - 1 + step) % KING) + 1, suit }));
  const homes = game.foundations.take === 'runs' ? [KING, KING, KING, 0] : [11, 10, 10, 9];
  const left = game.suits
    .flatMap((suit, nth) => faces(suit).slice(homes[nth]))
    .map((face, id) => ({ ...face, id }))
    .sort((one, other) => keys[one.id] - keys[other.id]);
  const foundations = game.suits.map((suit, nth) => faces(suit).slice(0, homes[nth]));
  let piles = game.piles.deal[0].length;
  return dealPosition(rules, 1).map((place) => {
    const size = { stock: 4, reserve: 3, pile: Math.ceil(left.length / piles) }[place.kind] ?? 0;
    const cards = place.kind === 'foundation' ? foundations.shift() : left.splice(0, size);
    if (place.kind === 'pile') piles--;
    const faceDown =
      { stock: faceDownInStock(place, size), reserve: 2, pile: size > 1 ? keys[piles] % 2 : 0 }[place.kind] ??
      0;
    return { ...place, cards, faceDown };
  });
}

test('in endings of games put together from any parts, a proof says what trying every move does', () => {
  const seen = { true: 0, false: 0, undefined: 0 };
  const anyKeys = fc.array(fc.noBias(fc.nat(1000)), { minLength: KING, maxLength: KING });
  fc.assert(
    fc.property(anyGame, anyKeys, fc.integer({ min: 1, max: KING }), (game, keys, rank) => {
      const rules = rulesOf(game);
      const position = endingOf(game, rules, keys, game.foundations.startsWithDealtCard ? rank : 1);
      const found = atOnce(prove(problemOf(rules, game, position), Infinity));
      const truth =
        found === 'lost' ? isWinnable(rules, position) : checkedLine(rules, position, found).length > 0;
      seen[truth]++;
      if (found === 'lost') expect(truth).not.toBe(true);
    }),
    { numRuns: THOROUGH ? 300 : 120 },
  );
  expect(Math.min(seen.true, seen.false)).toBeGreaterThan(15);
});

function verdictOn(game, position) {
  for (const finding of generalStrategy(game.rules, game.declared, game.tuned).search(position, 200e6)) {
    if (finding === 'lost') return 'lost';
    if (finding) return checkedLine(game.rules, position, finding) && 'won';
  }
  return 'unknown';
}

const verdictOf = (id, deal) => verdictOn(gameOf(id), dealPosition(gameOf(id).rules, deal));

describe('it agrees with', () => {
  test.each([
    ['bakers', [10, 14, 22, 23]],
    ['seahaven', [21]],
    ['eight-off', []],
  ])('Freecell Solver on the first deals of %s', (id, lost) => {
    const deals = range(1, 24);
    expect(deals.map((deal) => verdictOf(id, deal))).toEqual(
      deals.map((deal) => (lost.includes(deal) ? 'lost' : 'won')),
    );
  });

  test.each([
    ['spidercells', FACTS['spidercells unwinnable, deals 1-32000'][0], 'lost'],
    ['spidercells', 1, 'won'],
    ['freecell', 11982, 'lost'],
    ['freecell', 1, 'won'],
    ['klondike-3', 1, 'won'],
    ['klondike-3', FACTS['klondike-3 unwinnable, deals 1-200'][0], 'lost'],
    ['spider-2', 1, 'won'],
  ])('the solver that %s has of its own, on deal %i', (id, deal, verdict) => {
    expect(verdictOf(id, deal)).toBe(verdict);
  });
});

test.each(FURTHER.wins.filter(({ game }) => gameOf(game).tuned))(
  'it wins $game deal $deal',
  ({ game, deal }) => {
    expect(verdictOf(game, deal)).toBe('won');
  },
);

test('in Canfield a card of the first rank may have to stay on the table, as it must in deal 2', () => {
  expect(verdictOf('canfield', 2)).toBe('won');
});

test('lifting a group off a whole run lets that run leave', () => {
  const game = gameOf('wasp');
  const position = tableOf(game.rules, {
    1: `${runOf('S')} AH`,
    2: runOf('H', 'K', '2'),
    h: ['C', 'D'].map((suit) => homeTo(`K${suit}`)[0]),
  });
  expect(verdictOn(game, position)).toBe('won');
});

test('two cards that each cover the other’s parent are a knot, unless a gap can take one', () => {
  const isLost = (id) => {
    const { rules, declared } = gameOf(id);
    const position = tableOf(rules, {
      1: 'KS QS JS TS 9S 8S 3S',
      2: '6S 5S 4S 7S',
      3: '2S AS',
      h: homeTo('KC KD KH'),
    });
    const board = new Board(problemOf(rules, declared, position).shape);
    board.lay(position);
    return new Knots(board).isLost();
  };
  expect([isLost('scorpion'), isLost('wasp')]).toEqual([true, false]);
});

test.each(['scorpion', 'wasp', 'russian', 'yukon'])(
  'no table on the way to a win of %s is a knot, seen or unseen',
  (id) => {
    const { rules, declared } = gameOf(id);
    const unchecked = vi.spyOn(Knots.prototype, 'isLost').mockReturnValue(false);
    const tables = range(1, 30).flatMap((deal) => {
      const problem = problemOf(rules, declared, dealPosition(rules, deal));
      const found = atOnce(attempt(new GeneralSpace(problem, 'all', FIRST_WEIGHTS), problem, 1000));
      return Array.isArray(found)
        ? lineOf(rules, problem.position, checkedLine(rules, problem.position, found)).positions
        : [];
    });
    unchecked.mockRestore();
    const board = new Board(problemOf(rules, declared, tables[0]).shape);
    const knots = new Knots(board);
    const knotted = [...tables, ...tables.map((table) => withBlanks(sightOf(table, false)))].filter(
      (table) => {
        board.lay(table);
        return knots.isLost();
      },
    );
    expect(knotted).toEqual([]);
  },
);

test('every game of piles that has no solver of its own is tuned, and has its levels', () => {
  for (const { id, tuned, grades } of GAMES.filter(({ family }) => family.tuned)) {
    expect(Object.keys(tuned.weights).length, id).toBeGreaterThan(5);
    expect(new Set(tuned.bars).size, id).toBe(grades.length - 1);
  }
});
