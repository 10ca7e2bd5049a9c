import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { dealPosition } from '../../../src/core/deal';
import { parseMove } from '../../../src/core/notation';
import { wouldRecycle } from '../../../src/core/position';
import { WORKER_BYTES } from '../../../src/core/question';
import { Board } from '../../../src/solver/klondike/board';
import { isDeadEnd } from '../../../src/solver/klondike/dead-end';
import { depthFirst } from '../../../src/solver/search/depth-first';
import { KlondikeSpace } from '../../../src/solver/klondike/space';
import { QUICK } from '../../../src/solver/klondike/weights';
import { atOnce, checkedLine } from '../../../src/solver/solve';
import { isWinnableByBruteForce } from '../../support/brute-force';
import { gameOf, homeTo, lineOf, tableOf, valueOf, WINS } from '../../support/games';
import { range, solveDeal, solvePosition } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';
import { anyVegasEnd, VEGAS_GAMES, withPasses } from '../../support/vegas';

const decision = (rules, position, mostBytes = WORKER_BYTES) =>
  atOnce(depthFirst(new KlondikeSpace(position, rules.stock.cardsPerUse, QUICK), position, mostBytes));

/** By the proof alone, since a beam's win would hide a wrong one. */
function isWonByProof(rules, position) {
  const found = decision(rules, position);
  return found !== 'lost' && checkedLine(rules, position, found).length > 0;
}

describe.each(VEGAS_GAMES)('%s', (id) => {
  const { rules } = gameOf(id);

  test('an endgame is called lost exactly when brute force says so', () => {
    const verdicts = new Set();
    fc.assert(
      fc.property(anyVegasEnd(rules), (position) => {
        const truth = isWinnableByBruteForce(rules, position, 400);
        fc.pre(truth !== undefined);
        verdicts.add(truth);
        expect(isWonByProof(rules, position)).toBe(truth);
      }),
      { numRuns: THOROUGH ? 100 : 25 },
    );
    expect(verdicts.size).toBe(2);
  });

  test('every position of a known win can be won', () => {
    const { deal, moves } = WINS.find(({ game }) => game === id);
    const { positions } = lineOf(rules, dealPosition(rules, deal), moves);
    expect(positions.slice(0, -1).findIndex((position) => !isWonByProof(rules, position))).toBe(-1);
  });

  test('a win with endless passes can be won with just those that it uses', () => {
    const endless = gameOf(id.replace('-vegas', ''));
    for (const deal of THOROUGH ? [1, 2, 3, 6] : [2]) {
      const start = dealPosition(endless.rules, deal);
      const { moves, positions } = lineOf(endless.rules, start, solveDeal(endless.id, deal).moves);
      for (let at = moves.length - 1, passes = 0; at >= 0; at--) {
        if (moves[at].kind === 'stock' && wouldRecycle(positions[at])) passes++;
        if (passes >= rules.stock.cardsPerUse) break;
        expect(decision(rules, withPasses(positions[at], passes))).toBeInstanceOf(Array);
      }
    }
  });

  test('the first deals are decided, and a player with autoplay on can make the moves of par', () => {
    const answers = range(18, 23).map((deal) => ({ deal, ...solveDeal(id, deal, { shortenMs: 10 }) }));
    expect(answers.filter(({ verdict }) => verdict === 'unknown')).toEqual([]);
    const wins = answers.filter(({ verdict }) => verdict === 'winnable');
    expect(wins.length).toBeGreaterThan(1);
    for (const { deal, moves } of wins) {
      let position = dealPosition(rules, deal);
      let made = 0;
      while (!rules.isWon(position)) {
        const step = stepOf(rules, position, valueOf(parseMove(rules, position, moves[made])), true);
        made += step.moves.length;
        position = step.reached.at(-1);
      }
      expect([made, made < 130]).toEqual([moves.length, true]);
    }
  });
});

test('the passes that are left decide a position', () => {
  const { rules } = gameOf('klondike-3-vegas');
  const piles = { 1: 'KS QH JS', 2: 'KC QD JC', 3: 'KH QS', 4: 'KD QC' };
  // The ten of spades needs the nine, or a red jack, and all three lie under it.
  const table = tableOf(rules, { ...piles, w: '9S JH JD TS', h: homeTo('8S TH TC TD') });
  const [last, earlier] = [0, 1].map((passes) => withPasses(table, passes));
  expect(isDeadEnd(new Board(last), 3)).toBe(true);
  expect(solvePosition('klondike-3-vegas', last).verdict).toBe('unwinnable');
  expect(solvePosition('klondike-3-vegas', earlier).verdict).toBe('winnable');
});

test('a proof that runs out of memory claims nothing', () => {
  const { rules } = gameOf('klondike-1-vegas');
  expect(decision(rules, dealPosition(rules, 7), 20_000)).toBeUndefined();
});
