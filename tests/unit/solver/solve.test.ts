import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { carry } from '../../../src/core/rules';
import { GAMES } from '../../../src/games/catalogue';
import { quickGrade } from '../../../tools/deals/quick-deals';
import { deepen } from '../../../src/solver/search/deepening';
import { SpiderCellsSpace } from '../../../src/solver/spidercells/space';
import { unpackMove } from '../../../src/solver/search/space';
import { StateTable } from '../../../src/solver/search/state-table';
import { checkedLine, solve, solveNow } from '../../../src/solver/solve';
import { anyChoices } from '../../support/arbitraries';
import { expectBruteForceAgrees } from '../../support/brute-force';
import { poolOf, gameOf, lineOf, runOf, tableOf, wander, winOf, WINS } from '../../support/games';
import {
  byWork,
  DEAD_DEALS,
  FEWEST_CELLS,
  FEWEST_MOVES,
  range,
  SHORTEST,
  solveDeal,
  solvePosition,
} from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const spiderCells = gameOf('spidercells');

test('SpiderCells: the dead deals among 400 to 600, and the last one, are proved dead', () => {
  const dead = [...range(400, 600), 31568].filter(
    (deal) => solveDeal('spidercells', deal).verdict !== 'winnable',
  );
  expect(dead).toEqual(DEAD_DEALS.filter((deal) => deal <= 600 || deal === 31568));
  expect(solveDeal('spidercells', 421)).toEqual({ verdict: 'unwinnable', moves: [], optimal: false });
});

test.each([2, 3, 6, 9, 10, 12, 15])('SpiderCells deal %i has its known minimum', (deal) => {
  const { moves, optimal } = solveDeal('spidercells', deal, SHORTEST);
  expect([moves.length, optimal]).toEqual([FEWEST_MOVES[deal - 1], true]);
});

test('SpiderCells: a grade is the fewest cells that the deal needs', () => {
  const grades = range(1, THOROUGH ? 50 : 15).map(
    (deal) => solveDeal('spidercells', deal, { grade: true }).grade,
  );
  expect(grades).toEqual(FEWEST_CELLS.slice(0, grades.length).map((cells) => cells - 1));
});

test('SpiderCells: near the start and near the end, verdicts and minimums match brute force', () => {
  const { rules } = spiderCells;
  const lines = [1, 2, 3, 4].map(
    (deal) => lineOf(rules, dealPosition(rules, deal), winOf('spidercells', deal)).positions,
  );
  const starts = lines.flatMap((positions) => [...positions.slice(3, 8), ...positions.slice(-4, -1)]);
  const anyPosition = fc
    .tuple(fc.constantFrom(...starts), anyChoices(3))
    .map(([start, choices]) => wander(rules, start, choices).end);
  expect(expectBruteForceAgrees('spidercells', anyPosition, SHORTEST, THOROUGH ? 20 : 8)).toEqual([
    'unwinnable',
    'winnable',
  ]);
});

test('Spider: with the stock out, a table is called lost exactly when brute force says so', () => {
  const { rules } = gameOf('spider-2');
  const cards = [...'SSHH'].flatMap((suit) => runOf(suit).split(' '));
  const home = Array(6).fill(runOf('S'));
  const scrambled = fc.shuffledSubarray(cards, { minLength: cards.length }).map((order) => {
    const piles = range(0, 9).map((pile) => [
      pile,
      order.filter((_, index) => index % 10 === pile).join(' '),
    ]);
    return tableOf(rules, { ...Object.fromEntries(piles), h: home.slice(2) });
  });
  const nearlyWon = tableOf(rules, {
    1: runOf('S', 'K', '5'),
    2: runOf('S', '4'),
    3: runOf('H', 'K', '2'),
    4: 'AH',
    h: home,
  });
  expect(expectBruteForceAgrees('spider-2', fc.oneof(scrambled, fc.constant(nearlyWon)), {})).toEqual([
    'unwinnable',
    'winnable',
  ]);
});

test.each([
  ['spider-1', 95],
  ['spider-2', 110],
  ['spider-4', 148],
])('%s: deals 1 to 6 are won in at most %i moves on average, with no claim to be shortest', (id, most) => {
  const { rules } = gameOf(id);
  const lengths = range(1, 6).map((deal) => {
    const { moves, optimal } = solveDeal(id, deal, { shortenMs: 10 });
    expect([rules.isWon(lineOf(rules, dealPosition(rules, deal), moves).end), optimal]).toEqual([
      true,
      false,
    ]);
    return moves.length;
  });
  expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThanOrEqual(most);
});

test.each(GAMES)('$id is solved from anywhere along a win, the end included', ({ id, rules }) => {
  const { deal, moves } = WINS.find(({ game }) => game === id);
  const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
  for (const position of positions.filter((_, index) => (positions.length - 1 - index) % 20 === 0)) {
    expect(rules.isWon(lineOf(rules, position, solvePosition(id, position).moves).end)).toBe(true);
  }
});

test('a limit in slices gives the same line whatever the clock says', () => {
  const game = gameOf('spider-2');
  const question = {
    position: dealPosition(game.rules, 1),
    findMs: Infinity,
    shortenMs: Infinity,
    shortenSlices: 30,
  };
  expect(solveNow(game, question, { ...byWork(), now: () => 0 })).toEqual(
    solveDeal('spider-2', 1, { shortenMs: 30 }),
  );
});

test('each line that is reported is shorter than the last', () => {
  const question = { position: dealPosition(spiderCells.rules, 1), findMs: Infinity, shortenMs: Infinity };
  const lengths = [...solve(spiderCells, question, byWork())]
    .filter(Boolean)
    .map(({ moves }) => moves.length);
  expect(lengths.length).toBeGreaterThan(1);
  expect(lengths).toEqual([...new Set(lengths)].sort((a, b) => b - a));
});

test('out of time or memory, it claims nothing that it has not proved', () => {
  const [dead, hard] = [421, 38].map((deal) => ({
    position: dealPosition(spiderCells.rules, deal),
    findMs: Infinity,
    shortenMs: Infinity,
  }));
  expect(solveNow(spiderCells, { ...dead, findMs: 1 }, byWork()).verdict).toBe('unknown');
  expect(solveNow(spiderCells, dead, byWork(1000)).verdict).toBe('unknown');
  expect(solveNow(spiderCells, { ...hard, shortenMs: 20 }, byWork())).toMatchObject({
    verdict: 'winnable',
    optimal: false,
  });

  const spider = gameOf('spider-4');
  expect(solveNow(spider, { ...hard, position: dealPosition(spider.rules, 1) }, byWork(1000)).verdict).toBe(
    'unknown',
  );
});

test('a proof whose table is full forgets some of it, and still finds the minimum', () => {
  const position = dealPosition(spiderCells.rules, 3);
  const space = new SpiderCellsSpace(position);
  const search = deepen(space, position, 60, new StateTable(400_000));
  let step = search.next();
  while (!step.done) step = search.next();
  expect(checkedLine(spiderCells.rules, position, step.value.map(unpackMove))).toHaveLength(FEWEST_MOVES[2]);
});

test('a line that breaks the rules, or falls short, is never let out', () => {
  const { rules } = spiderCells;
  const start = dealPosition(rules, 1);
  expect(() => checkedLine(rules, start, [carry({ from: 4, count: 1 }, 5)])).toThrow('illegal move');
  expect(() => checkedLine(rules, start, [carry({ from: 4, count: 1 }, 0)])).toThrow('does not win');
});

test.each(GAMES)('$id has a pool of 40 deals for each grade', (game) => {
  const { grades } = game;
  expect(grades.map((_, grade) => poolOf(game, grade).length)).toEqual(grades.map(() => 40));
});

test.runIf(THOROUGH).each(GAMES)(
  'a sample of the pools of $id is winnable, and of the right grade',
  (game) => {
    game.grades.forEach((_, grade) => {
      for (const deal of poolOf(game, grade).filter((_, at) => at % 30 === 0))
        expect([deal, quickGrade(game, deal)]).toEqual([deal, grade]);
    });
  },
);
