import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  chooseEntry,
  chooseGuest,
  coachWin,
  extendTable,
  FIRST_FAIR_DATE,
  GUEST_GAMES,
} from '../../../tools/deals/daily-table';
import { dealPosition } from '../../../src/core/deal';
import { dateOfDeal } from '../../../src/daily/date-of-deal';
import guests from '../../../src/daily/guests.json';
import { guestOn } from '../../../src/daily/line-up';
import { loadPuzzle } from '../../../src/daily/puzzles';
import { entryFor } from '../../../src/daily/table';
import { GAMES } from '../../../src/games/catalogue';
import { FIRST_DAILY } from '../../../src/games/family';
import { addDays, daysBetween } from '../../../src/play/calendar';
import { gameOf, lineOf } from '../../support/games';
import { dailyTable } from '../../support/records';
import { solveDeal } from '../../support/solving';
import { THOROUGH } from '../../support/thorough';

/** How many dates are published, and the hash of their deals and pars. Add to this when a table grows; never change it. */
const PUBLISHED = {
  spidercells: [[762, '4016692b707b9eec']],
  'spider-1': [[762, 'fb4f2b5baa328338']],
  'spider-2': [[762, 'cc4c7c902662f98d']],
  'spider-4': [[762, 'd30e79989cacd506']],
  freecell: [[762, '316db95fc4e67fa7']],
  'klondike-1': [[762, 'aaf573b6b719c6bc']],
  'klondike-3': [[762, 'e437a01f618f9407']],
  pyramid: [[731, 'ea96dd54d5034d67']],
  tripeaks: [[731, 'feadc27b8f8d771f']],
};

/** The same with the moves of fair play. */
const PUBLISHED_FAIR = {
  'spider-1': [[762, 'b3b01cd7bf9cba87']],
  'spider-2': [[762, 'e9cbcc737cacaf1e']],
  'spider-4': [[762, 'ae34866a8b8f802d']],
  'klondike-1': [[762, 'c4ad4e5cf36adbd1']],
  'klondike-3': [[762, '6957b889a4a509f7']],
  pyramid: [[731, '892c6feac37134ff']],
  tripeaks: [[731, '999cbf3bbf36f19a']],
};

const PUBLISHED_GUESTS = [[364, 'caafd264956e6bb9']];

function expectPublished(table, published) {
  const hashOf = (length) =>
    createHash('sha256')
      .update(JSON.stringify(table.slice(0, length)))
      .digest('hex')
      .slice(0, 16);
  expect(published.map(([length]) => [length, hashOf(length)])).toEqual(published);
  expect(published.at(-1)[0]).toBe(table.length);
}

const WITH_DAILIES = GAMES.filter(({ dailies }) => dailies);

const dateOf = (day) => addDays(FIRST_DAILY, day);
const numbered = (length) => Array.from({ length }, (_, day) => [day, 0]);

test.each(WITH_DAILIES)('the published dates of $id have not changed', ({ id, adviser, dailies }) => {
  const table = dailyTable(id);
  expectPublished(
    table.map((entry) => entry.slice(0, 2)),
    PUBLISHED[id],
  );
  expectPublished(table, PUBLISHED_FAIR[id] ?? PUBLISHED[id]);
  expect(new Set(table.slice(0, 728).map(([deal]) => deal)).size).toBe(728);
  const isFair = (day) => adviser === 'coach' && addDays(dailies.first, day) >= FIRST_FAIR_DATE;
  expect(table.filter(([, , fairMoves], day) => fairMoves > 0 !== isFair(day))).toEqual([]);
});

test('fair play takes the coach’s moves, or where it loses its usual ones, but never fewer than par', async () => {
  const [game, table] = [gameOf('tripeaks'), dailyTable('tripeaks')];
  const made = ['2027-03-06', '2027-03-01', '2027-03-31'].map((date) => {
    const entry = chooseEntry(game, date, []);
    expect(entry).toEqual(table[daysBetween('2027-01-01', date)]);
    return [coachWin(game, entry[0]), ...entry.slice(1)];
  });
  expect(made).toEqual([
    [45, 44, 45],
    [undefined, 42, 48],
    [undefined, 49, 49],
  ]);
  expect((await loadPuzzle(game, '2027-02-28')).origin).not.toHaveProperty('fairMoves');
  expect((await loadPuzzle(game, '2027-03-01')).origin.fairMoves).toBe(table[59][2]);
});

test('every date has a guest, never the same game twice running, and the published ones have not changed', () => {
  expectPublished(guests, PUBLISHED_GUESTS);
  const games = Array.from({ length: 800 }, (_, day) => guestOn(dateOf(day)));
  expect(games.filter((game, day) => !GUEST_GAMES.includes(game) || game === games[day - 1])).toEqual([]);
  expect(guestOn(dateOf(-1))).toBeUndefined();
  expect(guests.filter(([id, , , fairMoves]) => fairMoves > 0 !== (gameOf(id).adviser === 'coach'))).toEqual(
    [],
  );
});

test('a guest is a daily on its own date alone, and the script chooses it again', async () => {
  const [game, date, [, deal, par, fairMoves]] = [gameOf('golf'), dateOf(3), guests[3]];
  expect(chooseGuest(date, guests.slice(0, 3))).toEqual(guests[3]);
  expect(await loadPuzzle(game, date)).toEqual({ deal, origin: { kind: 'daily', date, par, fairMoves } });
  await expect(loadPuzzle(game, dateOf(4))).rejects.toThrow('no daily');
  expect(await dateOfDeal(game, deal, dateOf(30))).toBe(date);
});

test.runIf(THOROUGH)('a guest of each game is won', () => {
  for (const [id, deal] of guests.slice(-GUEST_GAMES.length))
    expect(solveDeal(id, deal, { findMs: 30 }).verdict).toBe('winnable');
});

test.runIf(THOROUGH).each(WITH_DAILIES)(
  'dailies of $id from all over its table are won quickly',
  ({ id, rules }) => {
    for (const [deal] of dailyTable(id).filter((_, day) => day % 150 === 0)) {
      const { moves } = solveDeal(id, deal, { findMs: 30 });
      expect(rules.isWon(lineOf(rules, dealPosition(rules, deal), moves).end)).toBe(true);
    }
  },
);

test.runIf(THOROUGH)(
  'a week of SpiderCells has proved pars, and grades that rise from Monday to Sunday',
  () => {
    const week = Array.from({ length: 7 }, (_, day) =>
      entryFor(dailyTable('spidercells'), FIRST_DAILY, addDays('2026-12-21', day)),
    );
    for (const [deal, par] of week.slice(0, 2)) {
      const { optimal, moves } = solveDeal('spidercells', deal, { shortenMs: Infinity });
      expect([optimal, moves.length]).toEqual([true, par]);
    }
    const grades = week.map(([deal]) => solveDeal('spidercells', deal, { grade: true }).grade);
    expect(grades).toEqual([0, 0, 1, 1, 2, 2, 3]);
  },
);

test.each(['pyramid', 'tripeaks'])('the dailies of %s begin in 2027, with proved pars', async (id) => {
  const game = gameOf(id);
  const { deal, origin } = await loadPuzzle(game, '2027-01-01');
  expect([deal, origin.par]).toEqual(dailyTable(id)[0]);
  const { optimal, moves } = solveDeal(id, deal, { shortenMs: Infinity });
  expect([optimal, moves.length]).toEqual([true, origin.par]);
  await expect(loadPuzzle(game, '2026-12-31')).rejects.toThrow('no daily');
  expect(await dateOfDeal(game, deal, '2027-01-05')).toBe('2027-01-01');
  expect(await dateOfDeal(game, deal, '2026-12-31')).toBeUndefined();
});

test('the script chooses a proved entry of the weekday’s grade, and never a deal twice', () => {
  const first = chooseEntry(gameOf('spidercells'), '2031-01-06', []);
  const [deal, par] = chooseEntry(gameOf('spidercells'), '2031-01-06', [first]);
  expect(deal).not.toBe(first[0]);
  expect(solveDeal('spidercells', deal, { shortenMs: Infinity }).moves).toHaveLength(par);
  expect(solveDeal('spidercells', deal, { grade: true }).grade).toBe(0);
});

test('a date past the end takes the latest entry that is a multiple of 728 days earlier', () => {
  const dayUsedFor = (day) => entryFor(numbered(762), FIRST_DAILY, dateOf(day))[0];
  expect([0, 761, 762, 1489, 1490, 100_000].map(dayUsedFor)).toEqual([0, 761, 34, 761, 34, 264]);
});

test('extending a table changes no date that has come, and chooses anew for the rest', () => {
  const days = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(days(728, 800), days(0, 1700), days(801, 1600), (length, lastOpen, last) => {
      const published = numbered(length);
      let table;
      const range = { first: FIRST_DAILY, last: dateOf(last), lastOpen: dateOf(lastOpen) };
      for (table of extendTable(published, range, () => [-1, 0]));
      const fixed = Math.max(length - 1, lastOpen);
      const entries = (from) =>
        Array.from({ length: fixed + 1 }, (_, day) => entryFor(from, FIRST_DAILY, dateOf(day))[0]);
      expect(entries(table)).toEqual(entries(published));
      expect(table.filter(([deal]) => deal === -1)).toHaveLength(Math.max(0, last - fixed));
    }),
    { numRuns: 15 },
  );
});
