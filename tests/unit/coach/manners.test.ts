import { expect, test } from 'vitest';
import { coachFor } from '../../../src/coach/coaches';
import { playOut } from '../../../src/coach/dealer';
import { bestOf, weigh } from '../../../src/coach/weigh';
import { dealPosition } from '../../../src/core/deal';
import { formatLine } from '../../../src/core/notation';
import { sightOf } from '../../../src/core/view';
import { atOnce } from '../../../src/solver/solve';
import { oddnessIn } from '../../../tools/bench/oddness';
import { stepsOf } from '../../../tools/bench/steps';
import { adviceOn, hastyCoach, tokensOf } from '../../support/coaching';
import { gameOf, homeTo, lineOf, tableOf } from '../../support/games';
import { range } from '../../support/solving';

/** Every plan that the search finds on a draw-1 table whose stock is known, and the one that it would take. */
function plansOn(places) {
  const { rules, mind } = coachFor(gameOf('klondike-1'));
  const table = tableOf(rules, places);
  const { options } = weigh(mind, sightOf(table, true), { positions: 300, endings: 100 });
  const spelt = ({ node }) => formatLine(rules, table, mind.planner.movesTo(node)).join(' ');
  return { all: options.map(spelt), best: spelt(bestOf(options)) };
}

test('it turns a card before fetching one that the turn does not need', () => {
  expect(plansOn({ 1: '<2C> 6H', 2: '7S', 3: 'QD', s: 'JC 4D 9D' }).all).toEqual(['12']);
});

test('it takes a card back only once the card that needs it has come up', () => {
  const { best } = plansOn({ 1: '<9C> 3S', 2: '6H', h: homeTo('5C'), s: '4H QD 9D' });
  expect(best).toBe('s s s h2c w2 12');
});

test('it opens by taking a card back only when there is no other way', () => {
  const table = { 1: '<9C> <8C> <7C> 4H', 2: '6H', h: homeTo('5C') };
  expect(plansOn(table).best).toBe('h2c 12');
  expect(plansOn({ ...table, 3: '<2D> 8S', 4: 'TS', s: '9D QD QH JD JH' }).best).toMatch(/^s /);
});

test('in Spider, moves that can wait until a card is seen are left out of the plan', () => {
  const { rules, mind } = coachFor(gameOf('spider-2'));
  const table = tableOf(rules, { 1: '<2S> 8S 4H', 2: 'KS 9S', 3: 'KS 5H', 4: 'KH 2S', 5: 'KH 3S' });
  const { moves } = lineOf(rules, table, '13 45 12');
  expect(formatLine(rules, table, mind.planner.essentials(moves))).toEqual(['13', '12']);
});

test('in draw-1 deal 114 it turns a card and does not draw past it', () => {
  const game = gameOf('klondike-1');
  const line = lineOf(game.rules, dealPosition(game.rules, 114), '36 3h 26 s w1 31 s wh s s w1 41 41');
  expect(adviceOn(coachFor(game), line).reason).toMatchObject({ code: 'turns-card', moves: 1 });
});

test('over whole games of draw 1 it seldom draws past a turn or takes a card back', () => {
  const game = gameOf('klondike-1');
  const coach = hastyCoach(game);
  const games = range(1, 12).map((deal) => {
    const played = atOnce(playOut(coach, dealPosition(game.rules, deal)));
    return { deal, won: played.won, moves: tokensOf(game.rules, played).join(' ') };
  });
  const oddness = oddnessIn(stepsOf(game.rules, games));
  expect(oddness['uses of the stock past a turn']).toBeLessThan(25);
  expect(oddness['taken back']).toBeLessThan(0.8);
  expect(oddness['straight back in all']).toBe(0);
});

test('it finds the short way to a far card, and so wins deal 114 from there in under 160 moves', () => {
  const game = gameOf('klondike-1');
  const { rules } = game;
  const { end } = lineOf(rules, dealPosition(rules, 114), '36 3h 26 s w1 31 s wh s s w1 41 41');
  const { won, moves } = atOnce(playOut(coachFor(game), end));
  expect([won, 13 + moves.length < 160]).toEqual([true, true]);
});
