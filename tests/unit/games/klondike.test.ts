import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { legalMoves } from '../../../src/core/moves';
import { parseMove } from '../../../src/core/notation';
import { formatPlace } from '../../../src/core/position';
import { anyChoices } from '../../support/arbitraries';
import { gameOf, homeTo, lineOf, tableOf, wander } from '../../support/games';
import { said } from '../../support/words';

const [one, three] = ['klondike-1', 'klondike-3'].map((id) => gameOf(id).rules);

test('draw 3 turns three cards or what is left, and the waste goes back in its first order', () => {
  const { positions } = lineOf(three, tableOf(three, { s: '5C 4C 3C 2C', 1: 'KS' }), 's s s s');
  expect(positions.map(([, waste]) => formatPlace(waste))).toEqual([
    '',
    '2C 3C 4C',
    '2C 3C 4C 5C',
    '',
    '2C 3C 4C',
  ]);
});

test.each([
  ['13', 'an empty pile takes only a king'],
  ['s', 'the stock and the waste are empty'],
  ['w1', 'The waste is empty'],
  ['23v2', undefined],
  ['h1s', undefined],
])('%s: %s', (token, reason) => {
  const refusal = parseMove(one, tableOf(one, { 1: '3H', 2: '<4C> KS QH', h: homeTo('2S') }), token).reason;
  expect(said(refusal)).toEqual(reason && expect.stringContaining(reason));
});

test('an ace does not move from one foundation to another', () => {
  const position = tableOf(one, { 1: '3D', h: ['AS'] });
  expect(legalMoves(one, position).filter(({ from }) => position[from].kind === 'foundation')).toEqual([]);
});

const TABLE = { s: '9C', w: 'AD 7H', 1: '8S', 2: '<4C> AS', 3: '2H', 4: '<5C> 7D' };

test.each([
  ['w1', 5],
  ['41', 5],
  ['2h', 15],
  ['w1 wh', 15],
  ['2h w1 h3s', 5],
  ['2h s s', 0],
  ['2h s s 41', 5],
])('in draw 1, "%s" makes %i points', (moves, points) => {
  expect(one.points(lineOf(one, tableOf(one, TABLE), moves))).toBe(points);
});

test('a recycle costs 100 in draw 1, and in draw 3, 20 from the fourth', () => {
  const table = { w: '9C', 1: 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS' };
  const after = (rules, recycles) =>
    rules.points(lineOf(rules, tableOf(rules, table), ('1h '.repeat(12) + 's s '.repeat(recycles)).trim()));
  expect([0, 1, 2].map((recycles) => after(one, recycles))).toEqual([120, 20, 0]);
  expect([3, 4, 5].map((recycles) => after(three, recycles))).toEqual([120, 100, 80]);
});

test.each([one, three])(
  'points never go below 0, and coming back to a position never gains any (%#)',
  (rules) => {
    const start = fc.constantFrom(
      dealPosition(rules, 1),
      tableOf(rules, { ...TABLE, 5: '3D', 6: '3C', h: homeTo('2S'), 2: '' }),
    );
    fc.assert(
      fc.property(start, anyChoices(60), (position, choices) => {
        const { moves, positions } = wander(rules, position, choices);
        const earlier = new Map();
        positions.forEach((reached, turn) => {
          const key = reached.map(formatPlace).join();
          const points = rules.points({ moves: moves.slice(0, turn), positions });
          expect(points).toBeGreaterThanOrEqual(0);
          expect(points).toBeLessThanOrEqual(earlier.get(key) ?? Infinity);
          earlier.set(key, points);
        });
      }),
    );
  },
);
