import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { playPlans } from '../../../src/coach/play-plans';
import { decide } from '../../../src/coach/decide';
import { dealPosition } from '../../../src/core/deal';
import { adviceOn, HASTY } from '../../support/coaching';
import { gameOf, lineOf } from '../../support/games';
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
  ...(THOROUGH
    ? [
        ['spider-1', 21, 24, { ...WIDE, positions: 2000, endings: 10 }],
        ['spider-2', 12, 24, HASTY],
        ['klondike-1', 16, 24, HASTY],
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

test('in two-suit deal 11 it turns a card and does not deal', () => {
  const game = gameOf('spider-2');
  const { reason } = adviceOn(coachFor(game), lineOf(game.rules, dealPosition(game.rules, 11), []));
  expect(reason).toMatchObject({ code: 'turns-card', moves: 1 });
});
