import { expect, test } from 'vitest';
import { atOnce } from '../../../src/solver/solve';
import { playOut } from '../../../src/coach/dealer';
import { dealPosition } from '../../../src/core/deal';
import { applyMove, legalMoves } from '../../../src/core/moves';
import { cardsIn, cardsOf, isCovered, placesOf, topOf } from '../../../src/core/position';
import { HORIZON, reasonFor } from '../../../src/core/explain/reason';
import { reasonWords } from '../../../src/i18n/reasons';
import { adviceOn, COACHED, hastyCoach } from '../../support/coaching';
import { gameOf, homeTo, lineOf, tableOf, winOf } from '../../support/games';
import { range } from '../../support/solving';
import { shareOf } from '../../support/thorough';

const count = (position, kind) => cardsIn(position, kind).length;
const named = (position, { name }) => position.find((place) => place.name === name);
const inSuit = (position, move) =>
  position[move.to]?.kind === 'pile' && topOf(position[move.to])?.suit === cardsOf(position, move)[0].suit;

const gaps = (position, kind) => position.filter((place) => place.kind === kind && !place.cards[0]).length;
const is = (one, other) => one?.rank === other.rank && one.suit === other.suit;
const filled = (position) => placesOf(position, 'pile').filter(({ cards }) => cards[0]);
const rows = (position) => new Set(filled(position).map(({ spot }) => spot.y)).size;
const faceDown = (position) => filled(position).reduce((sum, pile) => sum + pile.faceDown, 0);
const isFree = (position, card) =>
  filled(position).some((pile) => is(topOf(pile), card) && !isCovered(position, pile));
const headOf = (position, move) => cardsOf(position, move)[0];

/** The moves before `at` are draws, or take a card back after them, and bring up a card. */
const isPreparing = (start, { kind, from }) => kind === 'stock' || start[from].kind === 'foundation';
const fetches = ({ start, plan, positions, card }, at) =>
  plan[0].kind === 'stock' &&
  plan.slice(0, at).every((move) => isPreparing(start, move)) &&
  positions[at][plan[at].from].kind === 'waste' &&
  is(headOf(positions[at], plan[at]), card);

/** What each reason promises of its move, checked on the real cards. */
const PROMISES = {
  wins: ({ rules, after }) => rules.isWon(after),
  'finishes-run': ({ before, after }) => count(after, 'foundation') >= count(before, 'foundation') + 13,
  'turns-card': ({ before, after, place }) =>
    named(after, place).faceDown === named(before, place).faceDown - 1,
  'empties-pile': ({ start, after, place, plan }) =>
    named(start, place).cards.length > 0 &&
    named(after, place).cards.length === 0 &&
    gaps(after, 'pile') > gaps(start, 'pile') &&
    start[plan[0].to] !== named(start, place),
  'room-for-king': ({ after, later, place }) =>
    named(after, place).cards.length === 0 &&
    later.some((position) => named(position, place).cards[0]?.rank === 13),
  'sends-home': ({ before, after, card }) =>
    [before, after]
      .map((one) =>
        cardsIn(one, 'foundation').some(({ rank, suit }) => rank === card.rank && suit === card.suit),
      )
      .join() === 'false,true',
  'safe-home': ({ rules, start, move }) =>
    start[move.to].kind === 'foundation' && rules.isSpent(headOf(start, move), start),
  fetches: (scene) =>
    fetches(scene, scene.moves - 1) && scene.before[scene.move.to].name === scene.target.place.name,
  'fetches-to-turn': (scene) =>
    fetches(
      scene,
      scene.plan.findIndex((move) => !isPreparing(scene.start, move)),
    ) && PROMISES['turns-card'](scene),
  'frees-card': ({ start, plan, before, move, card }) =>
    is(headOf(before, move), card) && start[plan[0].from].cards.includes(headOf(before, move)),
  'makes-place': ({ start, plan, before, move, card }) =>
    is(headOf(before, move), card) && topOf(before[move.to]) === topOf(start[plan[0].from]),
  'uncovers-place': ({ positions, plan, before, move, card, uncovered }) =>
    is(headOf(before, move), card) &&
    is(topOf(before[move.to]), uncovered) &&
    is(topOf(positions[1][plan[0].from]), uncovered),
  'makes-room': ({ positions, after, place, card }) =>
    named(positions[1], place).cards.length === 0 && is(named(after, place).cards[0], card),
  joins: ({ start, plan, before, move, card }) =>
    is(headOf(before, move), card) && cardsOf(before, move).includes(headOf(start, plan[0])),
  'frees-cell': ({ start, after, place }) =>
    count(after, 'cell') < count(start, 'cell') && named(after, place).cards.length === 0,
  'plays-waste': ({ before, after }) =>
    count(after, 'waste') < count(before, 'waste') && count(after, 'pile') > count(before, 'pile'),
  'joins-suit': ({ rules, start, after }) => rules.workLeft(after) < rules.workLeft(start),
  'mends-break': ({ rules, start, after }) => rules.workLeft(after) === rules.workLeft(start) - 1,
  deals: ({ before, after }) =>
    count(after, 'stock') === Math.max(0, count(before, 'stock') - placesOf(before, 'pile').length),
  draws: ({ before, after }) => count(after, 'waste') > count(before, 'waste'),
  'fills-gap': ({ before, move, plan }) => before[move.to].cards.length === 0 && plan.at(-1).kind === 'stock',
  'toward-win': () => true,
  salvages: ({ rules, start, later }) =>
    rules.workLeft(later.at(-1)) < rules.workLeft(start) ||
    count(later.at(-1), 'foundation') > count(start, 'foundation'),
  chain: ({ rules, start, after, moves }) =>
    rules.workLeft(after) === rules.workLeft(start) - moves &&
    count(after, 'stock') === count(start, 'stock'),
  'clears-peak': ({ start, move }) => start[move.from].spot.y === 0,
  'clears-row': ({ before, after }) => rows(after) === rows(before) - 1,
  'shows-cards': ({ before, after, count: turned }) => faceDown(before) - faceDown(after) === turned,
  uncovers: ({ before, after, card }) => !isFree(before, card) && isFree(after, card),
  'goes-alone': ({ start, move }) => headOf(start, move).rank === 13,
  'clears-cards': ({ before, after, count: gone }) => count(before, 'pile') - count(after, 'pile') === gone,
  'thins-stock': ({ before, after }) =>
    count(after, 'pile') === count(before, 'pile') && count(after, 'discard') > count(before, 'discard'),
  'no-play': ({ rules, start }) => legalMoves(rules, start).every(({ kind }) => kind === 'stock'),
  'fetches-partner': ({ plan, moves, before, after, card, other }) =>
    plan.slice(0, moves - 1).every(({ kind }) => kind === 'stock') &&
    is(cardsIn(before, 'stock').at(-1), card) &&
    [card, other].every((one) =>
      cardsIn(after, 'discard')
        .slice(-2)
        .some((gone) => is(gone, one)),
    ),
  rearranges: ({ before, later }) => count(later.at(-1), 'stock') === count(before, 'stock'),
};

function expectTrue(rules, start, plan, reason) {
  const positions = plan.reduce((all, move) => [...all, applyMove(rules, all.at(-1), move)], [start]);
  const at = reason.moves - 1;
  const scene = {
    rules,
    plan,
    start,
    positions,
    move: plan[at],
    before: positions[at],
    after: positions[at + 1],
    later: positions.slice(at + 1),
  };
  expect(PROMISES[reason.code]({ ...scene, ...reason }), reason.code).toBe(true);
  if (reason.inSuit) expect(inSuit(start, plan[0])).toBe(true);
  expect(reasonWords(reason)).toMatch(/^(?!.*undefined)[A-Z][\w ,.]+\.$/);
}

test.each(COACHED)('$id: every reason in the coach’s games is true of its plan', (game) => {
  const coach = hastyCoach(game);
  const codes = new Set();
  for (const deal of range(1, shareOf(40, COACHED))) {
    const played = atOnce(playOut(coach, dealPosition(game.rules, deal)));
    played.moves.forEach((_, at) => {
      const { plan, reason } = adviceOn(coach, played, at);
      // Autoplay goes on in a game that is lost.
      if (plan[0]) expectTrue(game.rules, played.positions[at], plan, reason);
      codes.add(reason.code);
    });
  }
  const common = {
    spider: ['turns-card', 'empties-pile', 'joins-suit', 'deals'],
    klondike: ['turns-card', 'safe-home', 'draws', game.options.vegas ? 'plays-waste' : 'fetches'],
    pyramid: ['uncovers', 'no-play', 'clears-row'],
    tripeaks: ['chain', 'shows-cards', 'no-play'],
    golf: ['chain', 'uncovers', 'no-play'],
  };
  expect([...codes]).toEqual(
    expect.arrayContaining(common[game.family.id] ?? [game.declared.piles.faceDown ? 'turns-card' : 'draws']),
  );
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
  expect(codes).toEqual(expect.arrayContaining([id === 'freecell' ? 'frees-card' : 'mends-break', 'wins']));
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
  // Pile 8 is empty already, so emptying it again is no gain.
  ['spider-2', { 1: 'KS 5S 4H', 2: 'KS 6H' }, '18 12 82', 'This sets the 5 of spades free to move.'],
  ['freecell', { 1: 'KS 5S 4H', 2: 'KD 6H' }, '1a 12 a2', 'This sets the 5 of spades free to move.'],
  [
    'klondike-1',
    { 1: '<2D> 4C 3S', 2: 'KS 5H', h: homeTo('2S') },
    '1h 12',
    'The first of 2 moves that turn a card in pile 1.',
  ],
  [
    'klondike-1',
    { 1: 'KS 7C', s: '6H 9D QC' },
    's s s w1',
    'Draw until the 6 of hearts comes up. That card can go onto the 7 of clubs in pile 1.',
  ],
  [
    'klondike-1',
    { 1: 'KS 7C', 2: '<2D> 5S', s: '6H 9D' },
    's s w1 21',
    'Draw until the 6 of hearts comes up. That card helps to turn one in pile 2.',
  ],
  [
    'klondike-1',
    { 1: '<2D> 7C', 2: 'KS 9S', s: '8D 6H' },
    's w1 s w2 12',
    'Draw until the 6 of hearts comes up. That card can go onto the 7 of clubs in pile 1.',
  ],
  [
    'klondike-1',
    { 1: '<9C> 3S', 2: '6H', h: homeTo('5C'), s: '4H QD' },
    's s h2c w2 12',
    'Draw until the 4 of hearts comes up. That card helps to turn one in pile 1.',
  ],
])('%s %j, then %s: %s', (id, places, plan, words) => {
  const { rules } = gameOf(id);
  const start = tableOf(rules, places);
  expect(reasonWords(reasonFor(rules, start, lineOf(rules, start, plan).moves, 'rearranges'))).toBe(words);
});
