import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { parseMove } from '../../../src/core/notation';
import { expectBruteForceAgrees } from '../../support/brute-force';
import { FACTS, gameOf, homeTo, lineOf, runOf, tableOf, valueOf } from '../../support/games';
import { range, solveDeal } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test('FreeCell: the first deals are won, and 11982 is proved dead in the memory that the app has', () => {
  expect(
    range(1, THOROUGH ? 300 : 60).filter((deal) => solveDeal('freecell', deal).verdict !== 'winnable'),
  ).toEqual([]);
  expect(solveDeal('freecell', 11982).verdict).toBe('unwinnable');
});

test('FreeCell: lines come near the known minimum, never under it, and do not claim it', () => {
  const fewest = FACTS['freecell fewest moves, deals 1-10'];
  const over = fewest.slice(0, 5).map((minimum, index) => {
    const { moves, optimal } = solveDeal('freecell', index + 1, { shortenMs: 40 });
    expect(optimal).toBe(false);
    return moves.length - minimum;
  });
  expect(Math.min(...over)).toBeGreaterThanOrEqual(0);
  expect(mean(over)).toBeLessThan(4);
});

test.each([
  ['klondike-1', 145],
  ['klondike-3', 130],
])('%s: no verdict on deals 1 to 20 goes against the known ones', (id, mostMoves) => {
  const dead = FACTS[`${id} unwinnable, deals 1-200`];
  const answers = range(1, 20).map((deal) => ({ deal, ...solveDeal(id, deal, { findMs: 60 }) }));
  const decided = answers.filter(({ verdict }) => verdict !== 'unknown');
  expect(decided.filter(({ deal, verdict }) => dead.includes(deal) !== (verdict === 'unwinnable'))).toEqual(
    [],
  );
  expect(decided.length).toBeGreaterThanOrEqual(15);
  expect(mean(decided.map(({ moves }) => moves.length).filter(Boolean))).toBeLessThan(mostMoves);
});

test.each(['freecell', 'klondike-1', 'klondike-3'])(
  '%s: a player with autoplay on can make the moves of par',
  (id) => {
    const { rules } = gameOf(id);
    for (const deal of [1, 2, 3, 6]) {
      const { moves } = solveDeal(id, deal, { shortenMs: 10 });
      let position = dealPosition(rules, deal);
      let made = 0;
      while (!rules.isWon(position)) {
        const step = stepOf(rules, position, valueOf(parseMove(rules, position, moves[made])), true);
        made += step.moves.length;
        position = step.reached.at(-1);
      }
      expect(made).toBe(moves.length);
    }
  },
);

/** Endgames that brute force can finish: uneven foundations, and the rest dealt anyhow to the piles, stock and waste. */
const anyKlondikeEnd = (rules) => {
  const cards = ['S9', 'H8', 'CJ', 'DT'].flatMap(([suit, rank]) => runOf(suit, 'K', rank).split(' '));
  const shuffled = fc.shuffledSubarray(cards, { minLength: cards.length });
  return fc
    .tuple(shuffled, fc.nat(3), fc.nat(3), fc.integer({ min: 3, max: 7 }))
    .map(([order, stock, waste, piles]) => {
      const pile = (index) =>
        order
          .slice(stock + waste)
          .filter((_, at) => at % piles === index)
          .map((card, at, { length }) => (at < length - 1 ? `<${card}>` : card))
          .join(' ');
      return tableOf(rules, {
        ...Object.fromEntries(range(0, piles - 1).map((index) => [index + 1, pile(index)])),
        s: order.slice(0, stock).join(' '),
        w: order.slice(stock, stock + waste).join(' '),
        h: homeTo('8S 7H TC 9D'),
      });
    });
};

test.each(['klondike-1', 'klondike-3'])(
  '%s: an endgame is called lost exactly when brute force says so',
  (id) => {
    const { rules } = gameOf(id);
    expect(expectBruteForceAgrees(id, anyKlondikeEnd(rules), {}, 30)).toEqual(['unwinnable', 'winnable']);
  },
);

test('FreeCell: after careless opening moves, a table is called lost exactly when brute force says so', () => {
  const { rules } = gameOf('freecell');
  const cramped = fc
    .tuple(
      fc.integer({ min: 1, max: 32000 }),
      fc.array(fc.integer({ min: 1, max: 8 }), { minLength: 4, maxLength: 4 }),
    )
    .map(
      ([deal, piles]) =>
        lineOf(
          rules,
          dealPosition(rules, deal),
          piles.map((pile, cell) => pile + 'abcd'[cell]),
        ).end,
    );
  expect(expectBruteForceAgrees('freecell', cramped, {}, THOROUGH ? 6 : 2)).toContain('unwinnable');
});
