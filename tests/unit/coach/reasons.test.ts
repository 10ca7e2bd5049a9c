import { expect, test } from 'vitest';
import { atOnce } from '../../../src/solver/solve';
import { playOut } from '../../../src/coach/dealer';
import { dealPosition } from '../../../src/core/deal';
import { applyMove } from '../../../src/core/moves';
import { cardsIn, cardsOf, topOf } from '../../../src/core/position';
import { HORIZON, reasonFor } from '../../../src/core/reason';
import { worded } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { adviceOn, COACHED, hastyCoach } from '../../support/coaching';
import { gameOf, lineOf, tableOf, winOf } from '../../support/games';
import { range } from '../../support/solving';
import { shareOf } from '../../support/thorough';

const count = (position, kind) => cardsIn(position, kind).length;
const named = (position, { name }) => position.find((place) => place.name === name);
const inSuit = (position, move) =>
  position[move.to]?.kind === 'pile' && topOf(position[move.to])?.suit === cardsOf(position, move)[0].suit;

/** What each reason promises of its move, checked on the real cards. */
const PROMISES = {
  wins: ({ rules, after }) => rules.isWon(after),
  'finishes-run': ({ before, after }) => count(after, 'foundation') >= count(before, 'foundation') + 13,
  'turns-card': ({ before, after, place }) =>
    named(after, place).faceDown === named(before, place).faceDown - 1,
  'empties-pile': ({ before, after, place }) =>
    named(before, place).cards.length > 0 && named(after, place).cards.length === 0,
  'room-for-king': ({ after, later, place }) =>
    named(after, place).cards.length === 0 &&
    later.some((position) => named(position, place).cards[0]?.rank === 13),
  'sends-home': ({ before, after, card }) =>
    [before, after]
      .map((one) =>
        cardsIn(one, 'foundation').some(({ rank, suit }) => rank === card.rank && suit === card.suit),
      )
      .join() === 'false,true',
  'frees-cell': ({ before, after, place }) =>
    count(after, 'cell') < count(before, 'cell') && named(after, place).cards.length === 0,
  'plays-waste': ({ before, after }) =>
    count(after, 'waste') < count(before, 'waste') && count(after, 'pile') > count(before, 'pile'),
  'joins-suit': ({ rules, before, after }) => rules.workLeft(after) < rules.workLeft(before),
  'mends-break': ({ rules, before, after }) => rules.workLeft(after) < rules.workLeft(before),
  deals: ({ before, after }) => count(after, 'stock') === count(before, 'stock') - 10,
  draws: ({ before, after }) => count(after, 'waste') > count(before, 'waste'),
  'fills-gap': ({ before, move, plan }) => before[move.to].cards.length === 0 && plan.at(-1).kind === 'stock',
  'toward-win': () => true,
  rearranges: ({ before, later }) => count(later.at(-1), 'stock') === count(before, 'stock'),
};

function expectTrue(rules, start, plan, reason) {
  const positions = plan.reduce((all, move) => [...all, applyMove(rules, all.at(-1), move)], [start]);
  const at = reason.moves - 1;
  const scene = {
    rules,
    plan,
    move: plan[at],
    before: positions[at],
    after: positions[at + 1],
    later: positions.slice(at + 1),
  };
  expect(PROMISES[reason.code]({ ...scene, ...reason }), reason.code).toBe(true);
  if (reason.inSuit) expect(inSuit(start, plan[0])).toBe(true);
  expect(worded(t.reasons.of, reason)).toMatch(/^[A-Z][\w ,]+\.$/);
}

test.each(COACHED)('$id: every reason in the coach’s games is true of its plan', (game) => {
  const coach = hastyCoach(game);
  const codes = new Set();
  for (const deal of range(1, shareOf(20, COACHED))) {
    const played = atOnce(playOut(coach, dealPosition(game.rules, deal)));
    played.moves.forEach((_, at) => {
      const { plan, reason } = adviceOn(coach, played, at);
      expectTrue(game.rules, played.positions[at], plan, reason);
      codes.add(reason.code);
    });
  }
  const common =
    game.family.id === 'spider' ? ['empties-pile', 'joins-suit', 'deals'] : ['sends-home', 'draws'];
  expect([...codes]).toEqual(expect.arrayContaining(['turns-card', ...common]));
});

test.each(['spidercells', 'freecell'])('%s: every reason along a win is true of it', (id) => {
  const { rules } = gameOf(id);
  const { moves, positions } = lineOf(rules, dealPosition(rules, 1), winOf(id, 1));
  const codes = moves.map((_, at) => {
    const plan = moves.slice(at, at + HORIZON);
    const reason = reasonFor(rules, positions[at], plan, 'toward-win');
    expectTrue(rules, positions[at], plan, reason);
    return reason.code;
  });
  expect(codes).toEqual(expect.arrayContaining([id === 'freecell' ? 'sends-home' : 'mends-break', 'wins']));
});

test.each([
  ['spider-2', { 1: '<2S> 8S', 2: 'KS 9S' }, '12', 'Turns a card, and keeps the suit together.'],
  ['spider-2', { 1: '<2S> 8S', 2: 'KS 9H' }, '12', 'Turns a card.'],
  ['spider-1', { 1: '<2S> 8S', 2: 'KS 9S' }, '12', 'Turns a card.'],
  [
    'spider-2',
    { 1: '4S 8S 2H', 2: 'KS 9H', 3: 'KS 3S', 4: 'KS 5H' },
    '13 12 14',
    'The first of 3 moves that empty pile 1.',
  ],
  ['klondike-1', { 1: '8S', 2: '<2S> 9H', 3: '<2D> KH' }, '12 31', 'Makes room for a king.'],
  ['spidercells', { 1: 'QD JS 4H', 2: '6D 5C', 3: '2C 9C' }, '12', 'One card fewer is out of order.'],
])('%s %j, then %s: %s', (id, places, plan, words) => {
  const { rules } = gameOf(id);
  const start = tableOf(rules, places);
  expect(worded(t.reasons.of, reasonFor(rules, start, lineOf(rules, start, plan).moves, 'rearranges'))).toBe(
    words,
  );
});
