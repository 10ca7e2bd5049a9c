import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { playPlans } from '../../../src/coach/play-plans';
import { decide } from '../../../src/coach/decide';
import { dealPosition } from '../../../src/core/deal';
import { applyMoves } from '../../../src/core/moves';
import { faceDownInPiles } from '../../../src/core/position';
import { adviceOn, HASTY } from '../../support/coaching';
import { gameOf, lineOf, tableOf } from '../../support/games';
import { range } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

/** Spider's search needs room, and does better for the time without looking past it. */
const WIDE = { ...HASTY, positions: 5000, endings: 30, rivals: 1 };

// The coach plays alike on every run, and each bar is one win under what it gets.
test.each([
  ['spider-4', 5, 24, WIDE],
  ['klondike-3', 6, 24, HASTY],
  ['pyramid', 27, 40, HASTY],
  ['tripeaks', 25, 40, HASTY],
  ['golf', 7, 80, { ...HASTY, endings: 30, rivals: 1 }],
  ['canfield', 8, 40, HASTY],
  ...(THOROUGH
    ? [
        ['spider-1', 21, 24, { ...WIDE, positions: 2000, endings: 10 }],
        ['spider-2', 12, 24, HASTY],
        ['klondike-1', 16, 24, HASTY],
        ['yukon', 14, 40, HASTY],
        ['spiderette-1', 11, 24, HASTY],
      ]
    : []),
])('%s: even in haste the coach wins %i of %i deals', (id, least, deals, thought) => {
  const { rules, mind } = coachFor(gameOf(id));
  const wins = range(1, deals).filter(
    (deal) =>
      playPlans(rules, dealPosition(rules, deal), (sight) => decide(rules, mind, sight, thought).moves).won,
  );
  expect(wins.length).toBeGreaterThanOrEqual(least);
});

test('the general coach splits a run onto another suit when nothing else would turn a card', () => {
  const game = gameOf('spiderette-4');
  const table = tableOf(game.rules, {
    1: '9H 8H 7D 6D 5H 4S KH',
    2: 'AD 9S 8S TC',
    3: '<2D> <4D> 9C 6H QD JH JD AH',
    4: '<8D> <TD> <KD> 5C 3D 7S 6S 5D KC',
    5: '<AC> 2H',
    6: '<2C> <6C> <JC> <QC> <3H> 7H 3S 9D 8C 7C 4C 3C 2S AS',
    7: '<4H> <TH> <QH> <5S> <TS> KS QS JS',
  });
  const { plan } = adviceOn(coachFor(game), { moves: [], positions: [table] });
  expect(faceDownInPiles(applyMoves(game.rules, table, plan))).toBe(faceDownInPiles(table) - 1);
});

test('in two-suit deal 11 it turns a card and does not deal', () => {
  const game = gameOf('spider-2');
  const { reason } = adviceOn(coachFor(game), lineOf(game.rules, dealPosition(game.rules, 11), []));
  expect(reason).toMatchObject({ code: 'turns-card', moves: 1 });
});
