import { expect, test } from 'vitest';
import { alternativeTo, objectionTo } from '../../../src/coach/other-moves';
import { likenessOf } from '../../../src/core/aim';
import { drawbackOf } from '../../../src/core/explain/drawback';
import { applyMove, applyMoves } from '../../../src/core/moves';
import { obviousMoves, passedOverBy } from '../../../src/core/explain/obvious';
import { cardsIn, cardsOf, isCovered, placesOf, topOf } from '../../../src/core/position';
import { reasonFor } from '../../../src/core/explain/reason';
import { positionOf, showsBlank, viewOf } from '../../../src/core/view';
import { worded } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { atOnce } from '../../../src/solver/solve';
import { adviceOn, COACHED, hastyCoach } from '../../support/coaching';
import { gameOf, homeTo, lineOf, tableOf } from '../../support/games';
import { range } from '../../support/solving';
import { shareOf } from '../../support/thorough';
import { weakGame } from '../../support/weak-player';

function tableWith(id, places) {
  const { rules } = gameOf(id);
  const start = positionOf(rules, viewOf({ moves: [], positions: [tableOf(rules, places)] }));
  return { rules, start, movesOf: (tokens) => lineOf(rules, start, tokens).moves };
}

/** Spider's other piles, so that none is empty. */
const KINGS = Object.fromEntries([...'567890'].map((pile, at) => [pile, at % 2 ? 'KS' : 'KH']));

// prettier-ignore
test.each([
  ['klondike-1', { 1: '<2D> 8S', 2: 'KS 9H', s: '3C' }, 's', '12', 'That uses your only free red nine.'],
  ['klondike-1', { 1: '<2D> 8S', 2: 'KS 9H', 3: 'KC 9D', s: '3C' }, 's', '12', 'The coach rates that lower, though no single thing on the table shows why.'],
  ['klondike-1', { 1: 'KH 4S', 2: '<2D> 8S', 3: 'KS 9H', s: '3C', h: homeTo('3S') }, '23', '1h 23', 'In a pile, the 4 of spades could still hold another card.'],
  ['klondike-1', { 1: '<2D> 8S', 2: '<2C> <3D> 5C', 3: 'KS 9H', 4: 'KC 6H', 5: 'QC 9D' }, '24', '13', 'The better plan turns a card in pile 2, which has more face down.'],
  ['klondike-3', { 1: '<2D> 5S', 2: 'KS 7C', w: '6H', s: '3C' }, 'w2 12', 's', 'That way does not bring the 6 of hearts into play.'],
  ['spider-2', { 1: '<2S> 8S', 2: 'QS 9S', 3: 'QH 9H', 4: 'JS', ...KINGS }, '12', '13', 'That way leaves fewer cards joined in one suit.'],
  ['spider-2', { 1: '<2S> 8S', 2: 'QS 9S', 3: 'QH 4H', ...KINGS }, '12', '14', 'That way ends with fewer empty piles.'],
])('%s %j: beside %s, %s is told: %s', (id, places, better, worse, words) => {
  const { rules, start, movesOf } = tableWith(id, places);
  const [move, ...rest] = movesOf(worse);
  const drawback = drawbackOf(rules, start, movesOf(better), move, rest[0] && rest);
  expect(worded(t.reasons.against, drawback)).toBe(words);
});

test.each([
  ['s', '12'],
  ['32 14', '12'],
  ['14', undefined],
])('a plan that begins %s passes over %s', (plan, obvious) => {
  const places = { 1: '<2D> 8S', 2: 'KS 9H', 3: 'KD 9S 8C', 4: 'KC 9D', s: '3C' };
  const { rules, start, movesOf } = tableWith('klondike-1', places);
  const reason = reasonFor(rules, start, movesOf(plan), 'rearranges');
  expect(passedOverBy(rules, start, movesOf(plan)[0], reason)).toEqual(obvious && movesOf(obvious)[0]);
});

const is = (one, other) => one?.rank === other.rank && one.suit === other.suit;
const gaps = (position) => placesOf(position, 'pile').filter(({ cards }) => !cards[0]).length;
const hidden = (position, name) =>
  placesOf(position, 'pile').reduce(
    (sum, pile) => sum + (!name || pile.name === name ? pile.faceDown : 0),
    0,
  );
const home = (position) => cardsIn(position, 'foundation');
const undrawn = (position) => [...cardsIn(position, 'stock'), ...cardsIn(position, 'waste')];
const inPlay = (position) =>
  position.flatMap(({ kind, cards }) =>
    kind === 'discard' || (kind === 'waste' && !position[0].showsTop) ? [] : cards,
  );
const isFree = (position, card) =>
  placesOf(position, 'pile').some((pile) => topOf(pile) === card && !isCovered(position, pile));
const freeLike = (position, card, colour) =>
  placesOf(position, 'pile')
    .map(topOf)
    .filter((top) => top?.rank === card.rank)
    .filter(({ suit }) => colour === 'any' || 'DH'.includes(suit) === (colour === 'red')).length;
const turnsIn = ({ start, better, place }) => hidden(better, place.name) < hidden(start, place.name);
const otherDepth = ({ start, worse }) =>
  start.find((pile, at) => pile.kind === 'pile' && worse[at].faceDown < pile.faceDown).faceDown;

/** What each sentence says of the two plans. */
const CLAIMS = {
  'misses-win': ({ rules, better, worse }) => rules.isWon(better) && !rules.isWon(worse),
  'dead-end': ({ rest }) => rest.length === 0,
  'misses-run': ({ better, worse }) => home(better).length >= home(worse).length + 13,
  'misses-turn': (scene) => turnsIn(scene) && hidden(scene.worse) === hidden(scene.start),
  'fewer-gaps': ({ better, worse }) => gaps(worse) < gaps(better),
  'uses-only': ({ start, better, worse, card, colour }) =>
    freeLike(start, card, colour) === 1 &&
    !freeLike(worse, card, colour) &&
    freeLike(better, card, colour) > 0,
  'fewer-joins': ({ rules, better, worse }) => rules.workLeft(better) < rules.workLeft(worse),
  'still-useful': ({ rules, start, worse, card }) =>
    home(worse).includes(card) && !rules.isSpent(card, start),
  'hides-more': (scene) => turnsIn(scene) && hidden(scene.start, scene.place.name) > otherDepth(scene),
  'hides-fewer': (scene) => turnsIn(scene) && hidden(scene.start, scene.place.name) < otherDepth(scene),
  'leaves-card': ({ better, worse, card }) =>
    undrawn(worse).includes(card) && !undrawn(better).includes(card),
  'fewer-home': ({ better, worse }) => home(worse).length < home(better).length,
  'takes-place': ({ carries, after, card, spot }) =>
    carries.some(({ cards, onto }) => is(cards[0], card) && onto === spot) &&
    !placesOf(after, 'pile').map(topOf).includes(spot),
  buries: ({ carries, start, move, card }) =>
    topOf(start[move.to]) === card && carries.some(({ cards }) => cards.includes(card)),
  misplaces: ({ carries, start, move, card }) => {
    const { to, onto } = carries.find(({ cards }) => cards[0] === card);
    return cardsOf(start, move)[0] === card && (to !== move.to || onto !== topOf(start[move.to]));
  },
  'takes-room': ({ start, move, place }) => start[move.to].name === place.name && !start[move.to].cards[0],
  'uses-up': ({ better, worse, card, other }) =>
    inPlay(better).includes(card) && !inPlay(worse).includes(card) && inPlay(worse).includes(other),
  strands: ({ rules, worse, card }) =>
    inPlay(worse).includes(card) &&
    ![
      ...cardsIn(worse, 'stock'),
      ...inPlay(worse).filter((one) => isFree(worse, one) && isFree(worse, card)),
    ].some(({ rank }) =>
      rules.clears === 'pairs' ? rank + card.rank === 13 : Math.abs(rank - card.rank) === 1,
    ),
  'leaves-covered': ({ better, worse, card }) =>
    isFree(better, card) && !isFree(worse, card) && inPlay(worse).includes(card),
  'clears-fewer': ({ rules, start, better, worse, count, most }) =>
    rules.workLeft(start) - rules.workLeft(worse) <= count &&
    count < most &&
    most === rules.workLeft(start) - rules.workLeft(better),
  'turns-fewer': ({ better, worse }) => hidden(better) < hidden(worse),
  'fewer-fits': ({ better, worse }) =>
    cardsIn(better, 'pile').some((card) => isFree(better, card) && !isFree(worse, card)),
  unclear: () => true,
};

test.each(COACHED)('$id: all that is said against a weak player’s moves is true of the two plans', (game) => {
  const [{ rules }, coach, codes] = [game, hastyCoach(game), new Set()];
  for (const deal of range(1, shareOf(30, COACHED))) {
    const line = weakGame(rules, deal, 70);
    line.moves.forEach((move, at) => {
      const [start, { plan }] = [positionOf(rules, viewOf(line, at)), adviceOn(coach, line, at)];
      if (!plan[0]) return;
      const after = applyMove(rules, start, move);
      const rest = showsBlank(after) ? undefined : adviceOn(coach, line, at + 1).plan;
      const [better, worse] = [plan, [move, ...(rest ?? [])]].map((moves) =>
        applyMoves(rules, start, moves.at(-1).kind === 'stock' ? moves.slice(0, -1) : moves),
      );
      const carries = plan.flatMap((one, made) => {
        const before = applyMoves(rules, start, plan.slice(0, made));
        return one.kind === 'carry'
          ? { ...one, cards: cardsOf(before, one), onto: topOf(before[one.to]) }
          : [];
      });
      const drawback = drawbackOf(rules, start, plan, move, rest);
      const scene = {
        ...drawback,
        most: drawback.better,
        rules,
        start,
        after,
        better,
        worse,
        move,
        rest,
        carries,
      };
      expect(CLAIMS[drawback.code](scene), drawback.code).toBe(true);
      codes.add(drawback.code);
    });
  }
  expect(codes.size).toBeGreaterThan(1);
});

test.each(COACHED)('$id: the next best move leads elsewhere and is not taken back', (game) => {
  const [{ rules }, coach] = [game, hastyCoach(game)];
  const line = weakGame(rules, 4, 30);
  const found = line.moves.flatMap((_, at) => {
    const [view, { plan }] = [viewOf(line, at), adviceOn(coach, line, at)];
    const other = plan[0] && atOnce(alternativeTo(coach, view, [plan[0]]));
    if (!other) return [];
    const endOf = (moves) => likenessOf(applyMoves(rules, positionOf(rules, view), moves));
    expect(endOf(other.plan.slice(0, 1))).not.toBe(endOf(plan.slice(0, 1)));
    expect(endOf(other.plan.slice(0, 2))).not.toBe(endOf([]));
    expect(endOf(other.plan)).not.toBe(endOf(plan));
    if (other.plan[0].kind === 'stock') expect(other.plan[1]).not.toEqual(plan[0]);
    return other;
  });
  expect(found.length).toBeGreaterThan(0);
});

test.each([
  ['34 12', 0.5, 'comes-later', undefined],
  ['s', 0.5, 'can-wait', undefined],
  ['52', 0.5, 'takes-place', true],
  ['52', 0.3, 'takes-place', false],
  ['52', 0.5, 'as-good', undefined],
  ['52', 0.3, 'unclear', false],
])(
  'with the plan %s, a move that keeps %f of a chance of a half is told: %s',
  (plan, chance, code, isClose) => {
    const { rules } = gameOf('klondike-1');
    const places = { 1: '<2D> 8S', 2: 'KS 9H', 3: 'KD 4C', 4: 'KC 5H', 5: 'KH 8C', 6: 'QC 9D', s: '3C' };
    const line = lineOf(rules, tableOf(rules, code === 'takes-place' ? { ...places, 6: 'QC' } : places), []);
    const [view, movesOf] = [viewOf(line), (tokens) => lineOf(rules, line.end, tokens).moves];
    const advice = { plan: movesOf(plan), chance: 0.5 };
    const coach = {
      rules,
      *advise() {
        yield;
        return advice;
      },
      chanceAfterBlindMove: () => chance,
    };
    const [obvious] = obviousMoves(rules, positionOf(rules, view));
    const objection = atOnce(objectionTo(coach, view, obvious));
    expect([objection.code, objection.isClose]).toEqual([code, isClose]);
  },
);
