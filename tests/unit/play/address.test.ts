import { expect, test } from 'vitest';
import { withGuest } from '../../../src/daily/guests';
import { GAMES } from '../../../src/games/catalogue';
import { parseAddress } from '../../../src/play/address';
import { gameAddress } from '../../../src/ui/shell/addresses';
import { said } from '../../support/words';
import { gameOf } from '../../support/games';

const TODAY = '2026-12-25';

const read = (family, search) => parseAddress(family, { search, hash: '' }, TODAY);

test.each(GAMES)('a link to a deal of $id reads back', (game) => {
  const address = new URL(gameAddress(game, { deal: 617 }), 'http://localhost');
  expect(parseAddress(game.family, address, TODAY).value).toEqual({
    game: game.family.games.length > 1 ? game : undefined,
    deal: 617,
  });
});

test.each([
  ['suits=3', 'suits', '"3" is not a choice for suits. Spider has 1, 2 or 4.'],
  ['level=expert', 'level', '"expert" is not a choice for level. Spider has easy, medium or hard.'],
  ['level=', 'level', 'It gives no value for level.'],
  ['suits=', 'suits', 'It gives no value for suits.'],
  ['deal=', 'deal', 'It gives no value for deal.'],
  ['daily=+', 'daily', 'It gives no value for daily.'],
  ['suits=2&deal=abc', 'deal', '"abc" is not a deal number'],
  ['daily=soon', 'daily', '"soon" is not a date'],
  ['daily=2027-02-30', 'daily', '"2027-02-30" is not a date'],
  ['daily=2026-11-30', 'daily', 'The first is that of 1 December 2026'],
  ['daily=2026-12-27', 'daily', 'not out yet'],
  ['daily=2026-12-25&deal=5', 'deal', 'both'],
  ['game=poker', 'game', '"poker" is not a game. Choose from'],
])('%s is refused by name', (query, option, reason) => {
  const problem = read(gameOf('spider-1').family, query).reason;
  expect([problem.option, said({ ...problem, family: 'Spider' })]).toEqual([
    option,
    expect.stringContaining(reason),
  ]);
});

test.each([
  ['klondike-1', '&draw=3&vegas=1', 'This game has no daily deals.'],
  ['pyramid', '', 'The first is that of 1 January 2027'],
])('the page of %s%s refuses today’s daily', (id, options, reason) => {
  expect(said(read(gameOf(id).family, `daily=${TODAY}${options}`).reason)).toContain(reason);
});

test('a family without dailies opens its guest, in the game that it is, and refuses other dates', () => {
  const { family } = gameOf('spiderette-2');
  const open = (query, date) => withGuest(family, read(family, `${query}daily=${date}`).value, date);
  expect(open('', '2026-12-07').value).toEqual({ game: gameOf('spiderette-2'), daily: '2026-12-07' });
  expect(open('suits=1&', '2026-12-07').reason.code).toBe('not-the-guest');
  expect(said(open('', '2026-12-08').reason)).toContain('on 8 December 2026 it is not');
  expect(read(family, 'daily=2026-12-27').reason.code).toBe('daily-not-out');
});

test('an option of another game is refused', () => {
  expect(read(gameOf('spidercells').family, 'suits=3').reason).toEqual({
    code: 'foreign-option',
    option: 'suits',
    text: '3',
  });
});

test('a level asks for a new deal, unless the address names one', () => {
  expect(read(gameOf('spidercells').family, 'level=Expert').value).toEqual({ grade: 3 });
  expect(read(gameOf('spider-1').family, 'level=easy').value).toEqual({ grade: 0 });
  expect(read(gameOf('spider-1').family, 'level=easy&deal=5').value).toEqual({ deal: 5 });
});

test('options that are not ours are ignored', () => {
  expect(read(gameOf('spider-1').family, 'fbclid=x')).toEqual({ ok: true, value: {} });
});

test.each(['2026-12-01', TODAY, '2026-12-26'])('the daily of %s opens', (daily) => {
  expect(read(gameOf('spidercells').family, `daily=${daily}`).value).toEqual({ daily });
});

test.each([
  ['draw=1&vegas=1', 'klondike-1-vegas'],
  ['draw=3&vegas=0', 'klondike-3'],
  ['draw=1', 'klondike-1'],
  ['vegas=1', 'klondike-1-vegas'],
])('%s opens %s', (query, id) => {
  expect(read(gameOf(id).family, query).value.game.id).toBe(id);
});
