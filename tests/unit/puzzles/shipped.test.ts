import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { applyMove, legalMoves } from '../../../src/core/moves';
import { cardsCleared } from '../../../src/core/clearing';
import { cardsOf, formatPlace } from '../../../src/core/position';
import { lengthOf, startOf, tokensIn } from '../../../src/play/puzzle';
import { isRetired, loadShipped } from '../../../src/puzzles/shipped';
import { isChore } from '../../../tools/puzzles/chores';
import { shapeOf } from '../../../tools/puzzles/make';
import { fewestByBruteForce, isWinnableByBruteForce } from '../../support/brute-force';
import { RETIRED } from '../../support/retired-puzzles';
import { gameOf, lineOf } from '../../support/games';
import { solvePosition } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const BEGINNERS = 8;

const count = (position, kind, isFull) =>
  position.filter((place) => place.kind === kind && place.cards.length > 0 === isFull).length;

/** The goals once more, apart from the app's own reading of them. */
const MEETS = {
  win: (rules) => rules.isWon,
  'empty-pile': () => (position) => count(position, 'pile', false) > 0,
  'finish-run': (_, start) => (position) =>
    count(position, 'foundation', true) > count(start, 'foundation', true),
  'turn-card': (_, start) => (position) =>
    position.some((place, at) => place.kind === 'pile' && place.faceDown < start[at].faceDown),
  'longest-chain': (rules, start, length) => (position) =>
    rules.workLeft(position) === rules.workLeft(start) - length,
};

const laidOut = (puzzle) => {
  const { rules } = gameOf(puzzle.game);
  const start = startOf(rules, puzzle);
  const line = lineOf(rules, start, puzzle.line);
  return {
    ...puzzle,
    ...line,
    rules,
    start,
    length: lengthOf(puzzle),
    meets: MEETS[puzzle.goal]?.(rules, start, lengthOf(puzzle)),
  };
};
const ALL = (await loadShipped()).map(laidOut);
const WITH_AIM = ALL.filter(({ meets }) => meets);

test('a thousand or more ship, of every goal and across the ratings, in 120 kB', () => {
  expect(ALL.length).toBeGreaterThanOrEqual(1000);
  for (const goal of ['win', 'empty-pile', 'finish-run', 'only-move', 'turn-card', 'longest-chain'])
    expect(ALL.filter((puzzle) => puzzle.goal === goal).length).toBeGreaterThanOrEqual(100);
  for (let low = 800; low < 2200; low += 200)
    expect(ALL.filter(({ rating }) => rating >= low && rating < low + 200).length).toBeGreaterThan(30);
  const file = readFileSync(new URL('../../../src/puzzles/shipped.json', import.meta.url));
  expect(gzipSync(file).length).toBeLessThanOrEqual(120_000);
});

// After adding puzzles, add the new count and hash, and keep the old ones.
test.each([
  [1078, 'eef3d3486df2e710'],
  [1528, 'febbb27fdf015589'],
  [1563, '3b1661497e57946b'],
])('the first %i keep their ids', (shipped, hash) => {
  const ever = [...ALL, ...RETIRED.map(laidOut)].sort((a, b) => a.id - b.id);
  const published = ever
    .slice(0, shipped)
    .map(({ id, game, deal, from, goal, length }) => [id, game, deal, from, goal, length]);
  expect(createHash('sha256').update(JSON.stringify(published)).digest('hex').slice(0, 16)).toBe(hash);
});

test('each starts from a real position and is solved with the cards in sight, and its last move meets the goal', () => {
  for (const { id, game, deal, rules, from, start, moves, positions } of ALL) {
    expect(lineOf(rules, startOf(rules, { deal, from: '' }), tokensIn(from)).end, `${game} ${id}`).toEqual(
      start,
    );
    const inSight = start.flatMap(({ kind, cards, faceDown }) =>
      cards.slice(kind === 'waste' ? -rules.stock.cardsPerUse : faceDown),
    );
    const used = moves.flatMap((move, at) => [
      ...cardsOf(positions[at], move),
      ...cardsCleared(positions[at], move),
    ]);
    expect(
      used.filter((card) => !inSight.includes(card)),
      id,
    ).toEqual([]);
  }
  for (const { id, positions, meets, length } of WITH_AIM)
    expect(positions.findIndex(meets), id).toBe(length);
});

test.each(['pyramid', 'tripeaks', 'klondike'])('%s has 130 or more', (family) => {
  expect(ALL.filter(({ game }) => gameOf(game).family.id === family).length).toBeGreaterThanOrEqual(130);
});

test('no chain is longer than a puzzle’s, even through the cards that turn', () => {
  const longest = (rules, position) =>
    Math.max(
      0,
      ...legalMoves(rules, position).map((move) =>
        move.kind === 'carry' ? 1 + longest(rules, applyMove(rules, position, move)) : 0,
      ),
    );
  for (const { id, rules, start, length } of ALL.filter(
    ({ goal }, at) => goal === 'longest-chain' && (THOROUGH || at % 5 === 0),
  ))
    expect(longest(rules, start), id).toBe(length);
});

test('no two share a deal, or the shape of their solution', () => {
  expect(new Set(ALL.map(({ deal }) => deal)).size).toBe(ALL.length);
  const shapes = ALL.map(({ game, goal, rules, start, moves }) => game + goal + shapeOf(rules, start, moves));
  expect(new Set(shapes).size).toBe(ALL.length);
});

test('none is a pile to be swept into the cells, or cards to be counted home, save those for beginners', () => {
  const chores = ALL.filter(({ rules, goal, start, moves }) => isChore(rules, goal, { start, line: moves }));
  expect(chores.length).toBeGreaterThan(0);
  expect(chores.map(({ id }) => Number(id)).filter((id) => id > BEGINNERS)).toEqual([]);
});

test('only chores are retired, and their ids are known for what they were', () => {
  for (const { id, rules, goal, start, moves } of RETIRED.map(laidOut))
    expect([isChore(rules, goal, { start, line: moves }), isRetired(ALL, id)], id).toEqual([true, true]);
  expect(['1', '0', '', '0831', '1e2', '99999'].filter((id) => isRetired(ALL, id))).toEqual([]);
});

test.runIf(THOROUGH)(
  'the tidiest move at each step solves none of a sample, save those for beginners',
  () => {
    const solvedGreedily = ALL.filter((_, index) => index % 5 === 0).filter(
      ({ rules, start, length, meets, positions }) => {
        const isDone =
          meets ?? ((position) => position.map(formatPlace).join() === positions[1].map(formatPlace).join());
        const been = new Set();
        let position = start;
        for (let made = 0; made < length && position && !isDone(position); made++) {
          const keyOf = (table) =>
            table
              .map((place) => place.kind + formatPlace(place))
              .sort()
              .join();
          been.add(keyOf(position));
          const next = legalMoves(rules, position).map((move) => applyMove(rules, position, move));
          position =
            (meets && next.find(meets)) ??
            next
              .filter((table) => !been.has(keyOf(table)))
              .sort((a, b) => rules.workLeft(a) - rules.workLeft(b))[0];
        }
        return position && isDone(position);
      },
    );
    expect(solvedGreedily.length).toBeGreaterThan(0);
    expect(solvedGreedily.map(({ id }) => Number(id)).filter((id) => id > BEGINNERS)).toEqual([]);
  },
);

test
  .runIf(THOROUGH)
  .each([
    'spidercells win',
    'spidercells empty-pile',
    'freecell empty-pile',
    'spider-1 finish-run',
    'spider-2 finish-run',
    'spider-4 finish-run',
    'klondike-1 turn-card',
    'klondike-3 turn-card',
  ])('plain brute force finds nothing shorter for a sample of %s', (kind) => {
  const sample = WITH_AIM.filter(
    ({ id, game, goal, length }) => `${game} ${goal}` === kind && id > BEGINNERS && length <= 4,
  )
    .sort((a, b) => a.length - b.length)
    .slice(0, 3);
  expect(sample.length).toBeGreaterThan(0);
  for (const { id, rules, start, meets, length } of sample)
    expect(fewestByBruteForce({ ...rules, isWon: meets }, start, Infinity), id).toBe(length);
});

test.runIf(THOROUGH)('plain brute force finds no win after any other legal move than an only one', () => {
  for (const { id, game, rules, start, positions } of ALL.filter(
    ({ goal }, index) => goal === 'only-move' && index % 4 === 0,
  )) {
    const others = legalMoves(rules, start)
      .map((move) => applyMove(rules, start, move))
      .filter((position) => JSON.stringify(position) !== JSON.stringify(positions[1]));
    expect(others.length, id).toBeGreaterThanOrEqual(2);
    for (const position of others) expect(isWinnableByBruteForce(rules, position, Infinity), id).toBe(false);
    expect(solvePosition(game, positions[1]).verdict, id).toBe('winnable');
  }
});
