import { expect, test } from 'vitest';
import { playOut } from '../../../src/coach/dealer';
import { remarksOn } from '../../../src/coach/remarks';
import { dealPosition } from '../../../src/core/deal';
import { isHarmless } from '../../../src/core/explain/harmless';
import {
  accuracyOf,
  costliestOf,
  costOf,
  decisionsIn,
  LEAST_LOSS,
  lossToLuck,
  luckIn,
  NOISE,
  percentOf,
} from '../../../src/review/chances';
import { atOnce } from '../../../src/solver/solve';
import { hastyCoach } from '../../support/coaching';
import { gameOf, homeTo, lineOf, tableOf } from '../../support/games';

const remarksOf = (game, line) => [...remarksOn(hastyCoach(game), line)].filter(Boolean);

function reviewOf(id, deal, tokens) {
  const game = gameOf(id);
  const line = lineOf(game.rules, dealPosition(game.rules, deal), tokens);
  return { rules: game.rules, line, remarks: remarksOf(game, line) };
}

/** Each position's chance, and if its move showed cards, the chance before they were seen. */
const madeUp = (...chances) =>
  chances.map(([chance, blind], at) => ({ at, chance, blind: blind && { chance: blind, expected: blind } }));

test('a review of the coach’s own game finds no mistake, and has the chances that it played by', () => {
  const game = gameOf('klondike-3');
  const played = atOnce(playOut(hastyCoach(game), dealPosition(game.rules, 2)));
  const remarks = remarksOf(game, played);
  expect(remarks.slice(0, -1).map(({ chance }) => chance)).toEqual(played.chances);
  expect(accuracyOf(decisionsIn(remarks, []))).toBe(100);
});

test('no draw of one card costs anything, not even the one that completes the stock', () => {
  const moves = 's s s s s wh s s wh s s wh s s wh s wh s w6 s s s s w6 s s wh s s s w3 s s s';
  const { line, remarks } = reviewOf('klondike-1', 65, moves);
  const draws = decisionsIn(remarks, []).filter(({ move }) => line.moves[move].kind === 'stock');
  expect(draws.length).toBeGreaterThan(20);
  expect(draws.filter(({ before, after }) => before !== after)).toEqual([]);
});

test.each([
  [
    'klondike-3',
    { 1: 'KS 7C', w: '2D 3D 6H', s: 'QC' },
    'w1',
    's',
    true,
    'the next pass brings the card back',
  ],
  ['klondike-3', { 1: 'KS 7C', w: '3D 6H', s: 'QC' }, 'w1', 's', false, 'it does not'],
  ['klondike-3', { 1: 'KS 7C', 2: 'KD 6D', w: '3D 9H', s: 'QC' }, '21', 's', true, 'the card has no use'],
  ['spider-2', { 1: 'KS 9S 8H', 2: 'KS 9H', 3: '<2S> 7S' }, '31', '12', true, 'it can be moved back'],
  ['spider-2', { 1: 'KS 4S 8H', 2: 'KS 9H', 3: '<2S> 7S' }, '31', '12', false, 'it cannot'],
  [
    'spider-2',
    { 1: 'KS 8H', 2: 'KS 9H', 3: '<2S> 4S', 4: 'KS 5S' },
    '12 34',
    '34',
    true,
    'the plan makes it later',
  ],
  [
    'spider-2',
    { 1: 'KS 5H', 2: 'KS 6H', 3: '<2S> 4S', 4: 'KS 5S' },
    '12 34',
    '31',
    false,
    'it covers the plan',
  ],
  ['klondike-1', { 1: 'KS 2H', 2: 'KD 3S', h: homeTo('AH') }, '12', '1h', true, 'autoplay would make it'],
])('%s %j with the plan %s: %s is harmless: %s, as %s', (id, places, plan, move, harmless) => {
  const { rules } = gameOf(id);
  const start = tableOf(rules, places);
  const movesOf = (tokens) => lineOf(rules, start, tokens).moves;
  expect(isHarmless(rules, start, movesOf(plan), movesOf(move)[0])).toBe(harmless);
});

test('a deal that wastes the opening’s moves is told what it cost, and is left out if a hint gave it', () => {
  const { rules, line, remarks } = reviewOf('spider-2', 11, ['s']);
  const [{ before, after }] = decisionsIn(remarks, []);
  expect(after).toBeLessThan(before);
  expect(costOf(rules, line, remarks, 0).code).toBe('misses-turn');
  expect(decisionsIn(remarks, [0])).toEqual([]);
});

test('luck is what changes after a move has been judged, where that is beyond the noise', () => {
  expect(luckIn(madeUp([0.5, 0.2], [0.4, 0.4], [0.42], [0.7, 0.7], [0.5]))).toEqual({
    luckiest: { move: 0, before: 0.2, after: 0.4 },
    unluckiest: { move: 3, before: 0.7, after: 0.5 },
  });
  expect(luckIn(madeUp([0.4, 0.4], [0.42]))).toEqual({});
  const jump = { at: 0, chance: 0.7, blind: { chance: 0.7, expected: 0.41 } };
  expect(luckIn([jump, { at: 1, chance: 0.4 }])).toEqual({});
});

test.each([
  ['a card ends it', madeUp([0.6, 0.6], [0.55, 0.55], [0.03], [0]), 1],
  ['a mistake comes only afterwards', madeUp([0.6, 0.6], [0.09], [0]), 0],
  ['a mistake comes first', madeUp([0.9], [0.6, 0.6], [0.03], [0]), undefined],
  ['the chance comes back', madeUp([0.6, 0.6], [0.03, 0.03], [0.5]), undefined],
  [
    'small slips do most of it',
    madeUp(...[0.6, 0.55, 0.5, 0.45, 0.4, 0.35, 0.3, 0.25].map((one) => [one]), [0.2, 0.2], [0]),
    undefined,
  ],
])('whether a loss is luck when %s', (_, remarks, move) => {
  expect(lossToLuck(remarks, decisionsIn(remarks, []))?.move).toBe(move);
});

test('a small loss is noise, unless it halves a low chance', () => {
  const swings = [
    [0.6, 0.6 - NOISE * 0.9],
    [0.6, 0.6 - NOISE * 2],
    [LEAST_LOSS * 2, LEAST_LOSS * 0.9],
    [LEAST_LOSS, LEAST_LOSS * 0.3],
    [0.6, 0.6 - NOISE * 3],
    [0.6, 0.6 - NOISE * 1.3],
  ].map(([before, after], move) => ({ move, before, after }));
  expect(costliestOf(swings).map(({ move }) => move)).toEqual([4, 1, 5]);
  expect(accuracyOf(swings)).toBe(33);
});

test('only a certain chance reads as 0 or 100', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percentOf)).toEqual([0, 1, 50, 99, 100]);
});
