import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { playOut } from '../../../src/coach/dealer';
import { decide } from '../../../src/coach/decide';
import { playPlans } from '../../../src/coach/play-plans';
import { dealPosition } from '../../../src/core/deal';
import { formatLine } from '../../../src/core/notation';
import { cardsIn } from '../../../src/core/position';
import { sightOf } from '../../../src/core/view';
import { atOnce } from '../../../src/solver/solve';
import { isWinnableByBruteForce } from '../../support/brute-force';
import { HASTY, hastyCoach } from '../../support/coaching';
import { gameOf, homeTo, tableOf } from '../../support/games';
import { range } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';
import { anyVegasEnd, VEGAS_GAMES, withPasses } from '../../support/vegas';

const cardsHome = (position) => cardsIn(position, 'foundation').length;

/** The advice on a table whose stock is known. */
function adviceAt(id, places, passes = 0) {
  const game = gameOf(id);
  const table = withPasses(tableOf(game.rules, places), passes);
  const advice = atOnce(hastyCoach(game).advise({ start: sightOf(table, true), moves: [] }));
  return { ...advice, plan: formatLine(game.rules, table, advice.plan).join(' ') };
}

test('it turns the waste over only while a pass is left', () => {
  const table = { 1: '<2C> 6H', 2: '8D', w: 'QD JD 7S 4D 9D 3D' };
  expect(adviceAt('klondike-3-vegas', table, 1).plan).toBe('s s w2 12');
  expect(adviceAt('klondike-3-vegas', table, 0).plan).toBe('');
});

test('with no win and no new card to come, it sends home all that it can', () => {
  const table = { 1: '<2H> 9C', 2: '8H', w: '3H 7S 6S 7C', h: homeTo('5S') };
  expect(adviceAt('klondike-1-vegas', table)).toMatchObject({
    plan: 'w2 wh wh',
    reason: { code: 'salvages' },
    chance: 0,
  });
});

test.each(VEGAS_GAMES)('%s: the hints end only when no more card can be got home', (id) => {
  const game = gameOf(id);
  const coach = hastyCoach(game);
  let lost = 0;
  fc.assert(
    fc.property(anyVegasEnd(game.rules), fc.boolean(), (start, autoplay) => {
      const { won, positions } = atOnce(playOut(coach, start, autoplay));
      if (won) return;
      const end = positions.at(-1);
      const forOneMore = { ...game.rules, isWon: (position) => cardsHome(position) > cardsHome(end) };
      const truth = isWinnableByBruteForce(forOneMore, end, 300);
      if (truth !== undefined) lost++;
      expect(truth).not.toBe(true);
    }),
    { numRuns: THOROUGH ? 100 : 20 },
  );
  expect(lost).toBeGreaterThan(0);
});

// The coach plays alike on every run, and each bar is a little under what it gets.
test.each([
  ['klondike-1-vegas', 130],
  ['klondike-3-vegas', 210],
])('%s: even in haste the coach gets %i cards home in 16 deals', (id, least) => {
  const { rules, mind } = coachFor(gameOf(id));
  const ends = range(15, 30).map(
    (deal) =>
      playPlans(rules, dealPosition(rules, deal), (sight) => decide(rules, mind, sight, HASTY).moves).end,
  );
  expect(ends.reduce((sum, end) => sum + cardsHome(end), 0)).toBeGreaterThanOrEqual(least);
});
