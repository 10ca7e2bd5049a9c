import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { playPlans, remarksOn } from '../../../src/coach/dealer';
import { decide } from '../../../src/coach/decide';
import { dealPosition } from '../../../src/core/deal';
import { accuracyOf, costliestOf, decisionsIn, luckIn, percentOf } from '../../../src/review/chances';
import { adviceOn, coachsGame, HASTY } from '../../support/coaching';
import { gameOf, lineOf } from '../../support/games';
import { range } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

/** Four suits need a wider search, and do better for the time without looking past it. */
const WIDE = { ...HASTY, positions: 3000, endings: 10, rivals: 1 };

// The coach plays alike on every run, and each bar is one win under what it gets.
test.each([
  ['spider-4', 6, 24, WIDE],
  ['klondike-3', 7, 24, HASTY],
  ...(THOROUGH
    ? [
        ['spider-1', 21, 24, HASTY],
        ['spider-2', 13, 24, HASTY],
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

function reviewOf(id, deal, tokens, hinted = []) {
  const game = gameOf(id);
  const line = lineOf(game.rules, dealPosition(game.rules, deal), tokens);
  const remarks = [...remarksOn(coachFor(game), line)].filter(Boolean);
  return { remarks, decisions: decisionsIn(remarks, line.moves, hinted) };
}

test('a review of the coach’s own game finds no mistake, and has the chances that it played by', () => {
  const { tokens, chances } = coachsGame('klondike-3', 2);
  const { remarks, decisions } = reviewOf('klondike-3', 2, tokens);
  expect(remarks.slice(0, -1).map(({ chance }) => chance)).toEqual(chances);
  expect([costliestOf(decisions), accuracyOf(decisions)]).toEqual([[], 100]);
});

test('luck is what changes after a move has been judged, where that is beyond the noise', () => {
  const remarks = [[0.5, 0.2], [0.4, 0.4], [0.42], [0.7, 0.7], [0.6]].map(([chance, blindChance], at) => ({
    at,
    chance,
    blindChance,
  }));
  expect(luckIn(remarks)).toEqual({
    luckiest: { move: 0, before: 0.2, after: 0.4 },
    unluckiest: { move: 3, before: 0.7, after: 0.6 },
  });
  expect(
    luckIn([
      { at: 0, chance: 0.4, blindChance: 0.4 },
      { at: 1, chance: 0.42 },
    ]),
  ).toEqual({});
});

test('a deal that wastes the opening’s moves is found, and is left out if a hint gave it', () => {
  const { decisions } = reviewOf('spider-2', 11, ['s']);
  expect(costliestOf(decisions)).toMatchObject([{ move: 0 }]);
  expect(accuracyOf(decisions)).toBe(0);
  expect(reviewOf('spider-2', 11, ['s'], [0]).decisions).toEqual([]);
});

test('a small loss is noise, unless it halves a low chance', () => {
  const swings = [
    [0.6, 0.55],
    [0.6, 0.4],
    [0.09, 0.04],
    [0.03, 0.01],
    [0.5, 0.1],
    [0.5, 0.41],
  ].map(([before, after], move) => ({ move, before, after }));
  expect(costliestOf(swings).map(({ move }) => move)).toEqual([4, 1, 5]);
  expect(accuracyOf(swings)).toBe(33);
});

test('only a certain chance reads as 0 or 100', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percentOf)).toEqual([0, 1, 50, 99, 100]);
});
