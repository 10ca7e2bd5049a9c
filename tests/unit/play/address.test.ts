import { expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../../src/ui/shell/addresses';
import { GAMES, SPIDER, SPIDERCELLS } from '../../../src/games/catalogue';

const TODAY = '2026-12-25';

test.each(GAMES)('a link to a deal of $id reads back', (game) => {
  const { searchParams } = new URL(formatAddress(game, { deal: 617 }), 'http://localhost');
  expect(parseAddress(game.family, searchParams, TODAY)).toEqual({
    ok: true,
    game: game.variant && game,
    deal: 617,
  });
});

test.each([
  ['suits=3', 'suits', '"3" is not a choice for suits. Spider has 1, 2 or 4.'],
  ['suits=', 'suits', '"" is not a choice'],
  ['suits=2&deal=abc', 'deal', '"abc" is not a deal number'],
  ['daily=soon', 'daily', '"soon" is not a date'],
  ['daily=2027-02-30', 'daily', '"2027-02-30" is not a date'],
  ['daily=2026-11-30', 'daily', 'The first is that of 1 December 2026'],
  ['daily=2026-12-27', 'daily', 'not out yet'],
  ['daily=2026-12-25&deal=5', 'deal', 'both'],
])('%s is refused by name', (query, option, reason) => {
  expect(parseAddress(SPIDER, new URLSearchParams(query), TODAY)).toEqual({
    ok: false,
    option,
    reason: expect.stringContaining(reason),
  });
});

test('an option of another game is refused', () => {
  expect(parseAddress(SPIDERCELLS, new URLSearchParams('suits=3')).reason).toContain(
    'no choice of suits, so "3"',
  );
});

test('options that are not ours are ignored', () => {
  expect(parseAddress(SPIDER, new URLSearchParams('fbclid=x'))).toEqual({ ok: true });
});

test.each(['2026-12-01', TODAY, '2026-12-26'])('the daily of %s opens', (daily) => {
  expect(parseAddress(SPIDERCELLS, new URLSearchParams({ daily }), TODAY)).toEqual({ ok: true, daily });
});
