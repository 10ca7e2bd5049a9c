import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { Analysis } from '../../../src/core/analysis';
import { accuracy, costliest, judgedMoves, movesWasted } from '../../../src/review/judgement';
import { worded } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { outlookAt, storyOf } from '../../../src/review/story';
import { fewestByBruteForce, isWinnableByBruteForce } from '../../support/brute-force';
import { gameOf, lineOf, STUCK, winOf } from '../../support/games';
import { analyse, sloppyWin } from '../../support/reviewing';
import { byWork, FEWEST_MOVES, solveDeal } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

const gameWords = (analysis, isWon) =>
  storyOf(analysis, isWon)
    .map((telling) => worded(t.review.story, telling))
    .join(' ');
const positionWords = (analysis, at) => worded(t.review.position, outlookAt(analysis, at));

const { rules } = gameOf('spidercells');
const costsOf = (analysis) => analysis.moves.map((_, move) => analysis.costOf(move));

/** A clock that runs so fast that every search is cut short after a few slices. */
function hurried(times) {
  const { mostBytes, now } = byWork();
  return { limits: { mostBytes, now: () => now() * times } };
}

function expectLinesWin(id, deal, analysis) {
  const { rules } = gameOf(id);
  const { positions } = lineOf(rules, dealPosition(rules, deal), analysis.moves);
  positions.slice(0, analysis.lastWinnable + 1).forEach((position, at) => {
    const line = analysis.lineFrom(at);
    expect([line.length, rules.isWon(lineOf(rules, position, line).end)]).toEqual([
      analysis.movesLeft(at),
      true,
    ]);
  });
}

test('in a won game of SpiderCells no cost is negative, and they add up to the moves over par', () => {
  const anyPlay = fc.array(fc.option(fc.nat(999), { freq: 2 }), { maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(6, 9, 10, 15, 18, 22, 24), anyPlay, (deal, choices) => {
      const analysis = analyse('spidercells', deal, sloppyWin(deal, choices));
      const costs = costsOf(analysis);
      expect(costs.filter((cost) => !(cost >= 0))).toEqual([]);
      expect(costs.reduce((sum, cost) => sum + cost)).toBe(costs.length - FEWEST_MOVES[deal - 1]);
      expectLinesWin('spidercells', deal, analysis);
    }),
    { numRuns: THOROUGH ? 12 : 4 },
  );
});

test('near the end, the fewest moves are those of brute force', () => {
  const win = winOf('spidercells', 2);
  const moves = [...win.slice(0, -2), '8a', 'a8', ...win.slice(-2)];
  const analysis = analyse('spidercells', 2, moves);
  const { positions } = lineOf(rules, dealPosition(rules, 2), moves);
  for (let at = moves.length - 4; at <= moves.length; at++)
    expect(analysis.movesLeft(at)).toBe(fewestByBruteForce(rules, positions[at], 5000));
  const judged = judgedMoves(analysis);
  expect([movesWasted(judged), accuracy(judged), costliest(judged)]).toEqual([
    2,
    98,
    [{ move: 47, cost: 2 }],
  ]);
  expect(gameWords(analysis, true)).toBe('Won in 51 moves. That is 2 over the par of 49.');
});

test.each([
  ['spidercells', 9, '4d 5b 6c ba 8b'],
  ['freecell', 9, '4d 5b 6c ba 8b'],
  ['klondike-3', 85, 's 61 w6 s 62 1h'],
])('%s, deal %i: the move that is said to lose the game does, by exhaustive search', (id, deal, played) => {
  const { rules } = gameOf(id);
  const analysis = analyse(id, deal, played.split(' '), id === 'spidercells' ? {} : hurried(60));
  const { losingMove } = analysis;
  const { positions } = lineOf(rules, dealPosition(rules, deal), played);
  expect(losingMove).toBeLessThan(positions.length - 2);
  expect(isWinnableByBruteForce(rules, positions[losingMove + 1], 20_000)).toBe(false);
  expectLinesWin(id, deal, analysis);
  expect(costsOf(analysis).indexOf('lost')).toBe(losingMove);
  expect(gameWords(analysis, false)).toContain(`Move ${losingMove + 1} lost the game`);
});

test('no move is blamed for a dead deal, or for a game that can still be won', () => {
  const [dead, open] = [421, 2].map((deal) => analyse('spidercells', deal, ['5a']));
  expect([dead.losingMove, open.losingMove, judgedMoves(dead)]).toEqual([undefined, undefined, []]);
  expect(gameWords(dead, false)).toBe('This deal cannot be won, so no move lost it.');
  expect(gameWords(open, false)).toBe('This game can still be won.');
});

test('where a search gave up, only what is known is said', () => {
  const note = (at, verdict, line = []) => ({ at, verdict, line, optimal: false, done: true });
  const known = [note(0, 'unknown'), note(1, 'winnable', ['s']), note(2, 'unknown')];
  const [lost, open] = ['unwinnable', 'unknown'].map(
    (end) => new Analysis(['s', 's', 's'], [...known, note(3, end)]),
  );
  expect([lost.losingMove, lost.costOf(0), lost.costOf(1)]).toEqual([undefined, undefined, undefined]);
  expect(gameWords(lost, false)).toMatch(
    /known to be winnable is the one after move 1\. .* proved lost after move 3/,
  );
  expect(gameWords(open, false)).toContain('not proved that the game is lost');
  expect([0, 2].map((at) => positionWords(lost, at))).toEqual([
    'A win in 2 more moves is known.',
    'The computer cannot tell if this can be won.',
  ]);
});

test('a proof that runs out of time gives no cost, and is taken up again later', () => {
  const moves = solveDeal('spidercells', 3).moves;
  const rushed = analyse('spidercells', 3, moves, hurried(40_000));
  expect([rushed.progress, costsOf(rushed).includes(undefined)]).toEqual([1, true]);
  const resumed = analyse('spidercells', 3, moves, { known: rushed.notes });
  expect(movesWasted(judgedMoves(resumed))).toBe(moves.length - FEWEST_MOVES[2]);
});

test('what is known is not worked out again', () => {
  const [id, deal, played] = STUCK;
  const { notes } = analyse(id, deal, played.split(' '));
  let made = 0;
  analyse(id, deal, played.split(' '), { known: notes, onNote: () => made++ });
  expect(made).toBe(0);
});

test('a won game of Spider gets a line from every position, and no claim to be shortest', () => {
  const analysis = analyse('spider-1', 1, winOf('spider-1', 1), hurried(2000));
  expectLinesWin('spider-1', 1, analysis);
  expect([analysis.progress, judgedMoves(analysis)]).toEqual([1, []]);
});
