import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { remarksOn } from '../../../src/coach/remarks';
import { dealPosition } from '../../../src/core/deal';
import { parseLayout } from '../../../src/core/layout';
import { formatLine } from '../../../src/core/notation';
import { replay } from '../../../src/core/replay';
import { viewOf } from '../../../src/core/view';
import { GAMES } from '../../../src/games/catalogue';
import { decisionsIn } from '../../../src/review/chances';
import { atOnce } from '../../../src/solver/solve';
import { fewestByBruteForce } from '../../support/brute-force';
import { gameOf } from '../../support/games';
import { thrownDown } from '../../support/positions';
import { range, solvePosition } from '../../support/solving';

/* A player may enter positions that no deal comes to. A win is replayed by the solver itself. */

test.each(GAMES)(
  'the solver of $id agrees with brute force on cards that are thrown down',
  ({ id, rules }) => {
    for (const seed of range(1, 6)) {
      const position = thrownDown(rules, seed, seed < 5 ? 3 * seed : 52);
      const truth = fewestByBruteForce(rules, position, 150);
      const { verdict, moves, optimal } = solvePosition(id, position, { findMs: 5, shortenMs: 5 });
      if (truth === undefined) continue;
      expect(verdict).toBe(truth === Infinity ? 'unwinnable' : 'winnable');
      if (optimal) expect(moves).toHaveLength(truth);
    }
  },
);

test('the coach has no chance to show for a table that no deal comes to, and judges no move there', () => {
  const game = gameOf('klondike-1');
  const remarksFrom = (start) =>
    [...remarksOn(coachFor(game), replay(game.rules, start, ['s']))].filter(Boolean);
  const [odd, dealt] = [thrownDown(game.rules, 3, 52), dealPosition(game.rules, 1)].map(remarksFrom);
  expect([odd[0].isUnrated, decisionsIn(odd, []).length]).toEqual([true, 0]);
  expect([dealt[0].isUnrated, decisionsIn(dealt, []).length]).toEqual([undefined, 1]);
});

test.each([
  ['AC', 'winnable'],
  ['4C', 'unwinnable'],
])('a Golf pile too tall to be packed is decided: with %s on the waste it is %s', (top, verdict) => {
  const chain = [...'23456789TJQK']
    .map((rank) => `${rank}C`)
    .concat([...'QJT98765432A'].map((rank) => `${rank}D`));
  const names = [...chain, ...[...'23456789TJQK'].map((rank) => `${rank}H`), 'QS', 'JS'];
  const pile = names.map((name) => (name === top ? 'AC' : name)).reverse();
  const { value } = parseLayout(gameOf('golf').rules, `1: ${pile.join(' ')}\nw: ${top}`);
  expect(solvePosition('golf', value).verdict).toBe(verdict);
});

test.each(GAMES.filter(({ adviser }) => adviser === 'coach'))(
  'the coach of $id plans legal moves there',
  (game) => {
    for (const count of [14, 104]) {
      const position = thrownDown(game.rules, 3, count);
      if (game.rules.isWon(position)) continue;
      const { plan, chance } = atOnce(coachFor(game).advise(viewOf({ moves: [], positions: [position] })));
      expect(replay(game.rules, position, formatLine(game.rules, position, plan)).moves).toEqual(plan);
      expect(chance).toBeGreaterThanOrEqual(0);
    }
  },
);
