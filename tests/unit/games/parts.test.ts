import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { parseLayout } from '../../../src/core/layout';
import { legalMoves, liftableCount, orderedCount } from '../../../src/core/moves';
import { formatLine, parseMove } from '../../../src/core/notation';
import { formatCard } from '../../../src/core/card';
import { cardsIn, contentsOf, formatPlace, placesOf, stockOf } from '../../../src/core/position';
import { drawbackOf } from '../../../src/core/explain/drawback';
import { purposeOf } from '../../../src/core/explain/purpose';
import { reasonFor } from '../../../src/core/explain/reason';
import { searchForStuck } from '../../../src/core/stuck';
import { sightOf, withBlanks } from '../../../src/core/view';
import { family } from '../../../src/games/family';
import { parseAddress } from '../../../src/play/address';
import { atOnce } from '../../../src/solver/solve';
import { FURTHER, gameOf, indexOf, lineOf, tableOf } from '../../support/games';
import { said } from '../../support/words';
import { safeMove } from '../../../src/core/autoplay';

test.each(FURTHER.deals)('$game is dealt as others deal it', ({ game, deal, rows, ...dealt }) => {
  const position = dealPosition(gameOf(game).rules, deal);
  const written = (kind) => cardsIn(position, kind).map(formatCard);
  expect({
    piles: placesOf(position, 'pile').map(formatPlace),
    stock: written('stock').reverse().join(' '),
    cells: written('cell').join(' '),
    waste: written('waste').join(' '),
    reserve: placesOf(position, 'reserve').map(formatPlace).join(),
    foundations: written('foundation').join(' '),
  }).toEqual({
    cells: '',
    waste: '',
    reserve: '',
    foundations: '',
    piles: rows?.join(' ').split(' '),
    ...dealt,
  });
});

test.each(FURTHER.wins)(
  '$game deal $deal is won on the last move, and reads back as it is written',
  ({ game, deal, moves }) => {
    const { rules } = gameOf(game);
    const line = lineOf(rules, dealPosition(rules, deal), moves);
    expect(line.positions.findIndex(rules.isWon)).toBe(line.moves.length);
    const [start] = line.positions;
    expect(lineOf(rules, start, formatLine(rules, start, line.moves)).moves).toEqual(line.moves);
  },
);

test('a bare move carries the fewest cards that fit, and any other has its count', () => {
  const { rules } = gameOf('yukon');
  const start = dealPosition(rules, 1);
  const moves = ['45', '45v3'].map((token) => parseMove(rules, start, token).value);
  expect(moves.map(({ count }) => count)).toEqual([2, 3]);
  expect(moves.flatMap((move) => formatLine(rules, start, [move]))).toEqual(['45', '45v3']);
});

test('cards may be lifted together without being in order', () => {
  const { rules } = gameOf('yukon');
  const position = tableOf(rules, { 1: '<2C> 4D KH 9S 8H' });
  const pile = position[indexOf(position, '1')];
  expect([liftableCount(rules, position, pile), orderedCount(rules, pile)]).toEqual([4, 2]);
});

test('where only a king fills a pile, empty piles give a run no room', () => {
  const table = { a: '2C', b: '3C', c: '4C', d: '5C', 1: '9D 8S 7S', 2: '9S' };
  const tried = (id) => parseMove(gameOf(id).rules, tableOf(gameOf(id).rules, table), '12');
  expect(tried('bakers').ok).toBe(true);
  expect(tried('seahaven').reason).toMatchObject({ code: 'no-room', most: 1 });
});

test('of two foundations that would take a card, only the first does', () => {
  const { rules } = gameOf('forty-thieves');
  const position = tableOf(rules, { h: ['AS', 'AS'], 1: '2S' });
  const home = legalMoves(rules, position).filter(({ to }) => position[to]?.kind === 'foundation');
  expect(home.map(({ to }) => to)).toEqual([indexOf(position, 'h')]);
});

test('a position counts its passes, and a stock that has had its last is stuck', () => {
  const { rules } = gameOf('klondike-3-vegas');
  const { positions, end } = lineOf(rules, tableOf(rules, { s: '5C 7C 9C' }), 's s s s s');
  expect(positions.map((position) => stockOf(position).passesLeft)).toEqual([2, 2, 1, 1, 0, 0]);
  expect(contentsOf(stockOf(positions[0]))).not.toBe(contentsOf(stockOf(positions[2])));
  expect(stockOf(withBlanks(sightOf(positions[2], true))).passesLeft).toBe(1);
  expect(said(parseMove(rules, end, 's').reason)).toContain('the waste cannot be turned over again');
  expect(atOnce(searchForStuck(rules, { positions }))).toBe(true);
});

test.each([
  ['forty-thieves', '9S', 'empties-pile'],
  ['yukon', '9H', 'rearranges'],
])('in %s, what an empty pile is worth follows from who may fill it', (id, top, code) => {
  const { rules } = gameOf(id);
  const position = tableOf(rules, { 1: '8S', 2: top });
  expect(reasonFor(rules, position, lineOf(rules, position, '12').moves, 'rearranges').code).toBe(code);
});

test.each([
  ['12 31', 'uncovers-place'],
  ['12 42', 'makes-place'],
  ['12', 'joins-suit'],
])('where every move joins a suit, that is the last reason to give: %s', (plan, code) => {
  const { rules } = gameOf('forty-thieves');
  const position = tableOf(rules, { 1: '6C 8S', 2: '9S', 3: 'KD 5C', 4: 'KH 7S' });
  expect(reasonFor(rules, position, lineOf(rules, position, plan).moves, 'rearranges').code).toBe(code);
});

test.each([
  [10, 'turns-card'],
  [30, 'plays-waste'],
])('a card that is turned %i draws later gives the reason %s', (draws, code) => {
  const { rules } = gameOf('klondike-1');
  const position = tableOf(rules, { w: '8S', s: '4C', 1: '9H', 2: '<2C> 7H' });
  const plan = `w1 ${'s '.repeat(draws)}21`;
  expect(reasonFor(rules, position, lineOf(rules, position, plan).moves, 'rearranges').code).toBe(code);
});

test('emptying a pile that the reserve fills turns a card there', () => {
  const { rules } = gameOf('canfield');
  const position = tableOf(rules, { h: ['QC'], r: '<2D> 5D', 1: '8S', 2: '9H', 3: '4C', 4: '4S' });
  const reason = reasonFor(rules, position, lineOf(rules, position, '12').moves, 'rearranges');
  expect(reason).toMatchObject({ code: 'turns-card', place: { kind: 'reserve' } });
});

test.each([
  ['klondike-1', { 1: '5D 8S' }, 'frees-card'],
  ['yukon', { 1: '5D 8S' }, undefined],
  ['canfield', { 1: '8S', r: '5D', 4: '4S' }, undefined],
])('in %s, a move is said to free a card only if that could not move before', (id, table, code) => {
  const { rules } = gameOf(id);
  const position = tableOf(rules, { 2: '9H', 3: '6C', ...table });
  expect(purposeOf(rules, position, lineOf(rules, position, '12 13').moves)?.code).toBe(code);
});

test('in suit, covering a nine is not called using the only one', () => {
  const { rules } = gameOf('forty-thieves');
  const position = tableOf(rules, { 1: 'KD 8S', 2: '9S', 3: '9C', 4: 'KH 8C' });
  const [[move], plan] = ['12', '43'].map((line) => lineOf(rules, position, line).moves);
  expect(drawbackOf(rules, position, plan, move, undefined).code).toBe('unclear');
});

test('a game may have several options, and an address names the one with the fewest', () => {
  const { declared } = gameOf('spiderette-4');
  const own = family({
    id: 'own',
    games: {
      both: { ...declared, options: { draw: '1', suits: '2' } },
      plain: { ...declared, options: { draw: '1' } },
      three: { ...declared, options: { draw: '3' } },
    },
  });
  const read = (search) => parseAddress(own, { search, hash: '' }, '2026-12-25');
  expect(
    ['draw=1', 'draw=1&suits=2', 'suits=2', 'draw=3'].map((search) => read(search).value.game.id),
  ).toEqual(['plain', 'both', 'both', 'three']);
  expect(read('draw=3&suits=2').reason).toMatchObject({ code: 'not-a-variant', option: 'draw' });
});

test('keeping the suit together is no reason where cards can only be built in suit', () => {
  const isPraised = (id) => {
    const { rules } = gameOf(id);
    const position = tableOf(rules, { 1: '<2C> 8S', 2: '9S' });
    return reasonFor(rules, position, lineOf(rules, position, '12').moves, 'rearranges').inSuit;
  };
  expect(['spiderette-4', 'russian'].map(isPraised)).toEqual([true, false]);
});

test('cards that are dealt to the cells may be written as Freecell Solver has them', () => {
  const { rules } = gameOf('seahaven');
  const position = dealPosition(rules, 1);
  const lines = ['Freecells: - 2H 6H -', ...placesOf(position, 'pile').map(formatPlace)];
  const read = parseLayout(rules, lines.join('\n')).value;
  // Its solution names the cells, so the cards stay in those that it gave them.
  expect(placesOf(read, 'cell').map(formatPlace)).toEqual(['', '2H', '6H', '']);
  expect(placesOf(read, 'pile')).toEqual(placesOf(position, 'pile'));
});

test('where an ace may carry other cards, a two waits for the aces that it could hold', () => {
  const goes = (id, h) => safeMove(gameOf(id).rules, tableOf(gameOf(id).rules, { h, 1: '2S' })) !== undefined;
  expect([goes('klondike-1', ['AS']), goes('yukon', ['AS', 'AH'])]).toEqual([true, false]);
  expect([goes('yukon', ['AS', 'AH', 'AD']), goes('russian', ['AS'])]).toEqual([true, true]);
});

test('with two decks, a two goes home by itself only when its twin has an ace too', () => {
  const { rules } = gameOf('forty-thieves');
  const goes = (h) => safeMove(rules, tableOf(rules, { h, 1: '2S' })) !== undefined;
  expect([goes(['AS']), goes(['AS', 'AS'])]).toEqual([false, true]);
});

test.each([
  ['spiderette-4', 'fills-gap'],
  ['wasp', 'deals'],
])('in %s, filling a gap before a deal is explained as %s', (id, code) => {
  const { rules } = gameOf(id);
  const position = tableOf(rules, { 1: 'KD 8S', s: '2C 3C 4C' });
  expect(reasonFor(rules, position, lineOf(rules, position, '12 s').moves, 'rearranges').code).toBe(code);
});
