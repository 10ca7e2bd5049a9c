import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { applyMove, legalMoves } from '../../../src/core/moves';
import { Children, unpackMove } from '../../../src/solver/search/space';
import { SpiderSpace } from '../../../src/solver/spider/space';
import { FOUR_SUITS } from '../../../src/solver/spider/weights';
import { SpiderCellsSpace } from '../../../src/solver/spidercells/space';
import { anyLine } from '../../support/arbitraries';
import { gameOf, lineOf, runOf, tableOf, WINS } from '../../support/games';
import { THOROUGH } from '../../support/thorough';

function stateOf(space, position) {
  const state = new Int32Array(space.words);
  space.pack(position, state, 0);
  return state;
}

function childrenOf(space, position) {
  const state = stateOf(space, position);
  const children = new Children();
  space.expand(state, 0, children);
  return Array.from({ length: children.count }, (_, index) => {
    const child = new Int32Array(space.words);
    space.apply(state, 0, children.moves[index], child, 0);
    return { move: unpackMove(children.moves[index]), score: children.scores[index], state: child };
  });
}

function expectAgreement(rules, space, position, isComplete) {
  const hashOf = (table) => stateOf(space, table).slice(0, 2).join();
  const legal = legalMoves(rules, position);
  const children = childrenOf(space, position);
  for (const { move, score, state } of children) {
    expect(legal).toContainEqual(move);
    const next = applyMove(rules, position, move);
    expect(state).toEqual(stateOf(space, next));
    expect(score === 0).toBe(rules.isWon(next));
  }
  if (!isComplete) return;
  const reached = new Set([hashOf(position), ...children.map(({ state }) => state.slice(0, 2).join())]);
  expect(legal.filter((move) => !reached.has(hashOf(applyMove(rules, position, move))))).toEqual([]);
}

const spider = (breadth) => (root) => new SpiderSpace(root, FOUR_SUITS, breadth);

describe.each([
  ['spidercells', 'all', (root) => new SpiderCellsSpace(root)],
  ['spider-1', 'all', spider('all')],
  ['spider-2', 'all', spider('all')],
  ['spider-4', 'all', spider('all')],
  ['spider-2', 'promising', spider('promising')],
])('%s, %s moves', (id, breadth, makeSpace) => {
  const game = gameOf(id);
  const { rules } = game;

  test('are legal, lead where the rules say, and when all are asked for, miss nothing', () => {
    fc.assert(
      fc.property(anyLine(game, 12), ({ positions }) => {
        const space = makeSpace(positions[0]);
        for (const position of positions.filter((one) => !rules.isWon(one))) {
          expectAgreement(rules, space, position, breadth === 'all');
        }
      }),
      { numRuns: THOROUGH ? 40 : 12 },
    );
  });

  test('agree with the rules all the way to a win', () => {
    const { deal, moves } = WINS.find(({ game }) => game === id);
    const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
    const space = makeSpace(positions[0]);
    for (const position of positions.slice(0, -1)) expectAgreement(rules, space, position, breadth === 'all');
  });
});

test('Spider deals over gaps with fewer than ten cards left, and a deal can finish a run', () => {
  const { rules } = gameOf('spider-1');
  const home = (count) => Array(count).fill(runOf('S'));
  const few = tableOf(rules, { 1: 'KS QS JS', s: runOf('S', 'T'), h: home(7) });
  const finishing = tableOf(rules, {
    1: runOf('S', 'K', '2'),
    ...Object.fromEntries([...'234567890'].map((name) => [name, '5S'])),
    s: 'AS '.repeat(10),
    h: home(5),
  });
  for (const position of [few, finishing]) {
    const space = spider('all')(position);
    expect(childrenOf(space, position).map(({ move }) => move.kind)).toContain('stock');
    expectAgreement(rules, space, position, true);
  }
});

test.each(WINS.filter(({ game }) => game === 'spidercells'))(
  'the bound never exceeds the moves left in deal $deal',
  ({ deal, moves }) => {
    const { rules } = gameOf('spidercells');
    const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
    const space = new SpiderCellsSpace(positions[0]);
    positions.slice(0, -1).forEach((position, played) => {
      expect(Math.min(...childrenOf(space, position).map(({ score }) => score))).toBeLessThan(
        positions.length - 1 - played,
      );
    });
  },
);
