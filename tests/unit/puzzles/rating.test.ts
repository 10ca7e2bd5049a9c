import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../src/coach/random';
import { nextMistake, nextPuzzle } from '../../../src/puzzles/next';
import { changeByPuzzle, ratingNow, ratingsOf } from '../../../src/puzzles/rating';
import { loadShipped } from '../../../src/puzzles/shipped';

const SHIPPED = await loadShipped();
const DAY = 86_400_000;

let counter = 0;
const tryAt = (puzzle, outcome, startedAt, helped = false) => ({
  id: `try${counter++}`,
  puzzle,
  moves: '',
  outcome,
  helped,
  startedAt,
});
const ratingAfter = (...tries) => ratingNow(ratingsOf(tries));
const next = (tries, now, seen = []) => nextPuzzle(SHIPPED, { tries, now, seen: new Set(seen), random: 0.5 });
const [ONE, TWO] = SHIPPED.slice(20).map((puzzle) => ({ ...puzzle, rating: 800 }));

test('a failed puzzle has lowered the rating, though a later one was solved while it lay open', () => {
  const solved = tryAt(TWO, 'solved', 2);
  const { rating, by } = changeByPuzzle([tryAt(ONE, 'failed', 1), solved], ONE.id);
  expect([by < 0, rating - by]).toEqual([true, ratingAfter(solved)]);
});

test('only a first try without help counts', () => {
  // Glicko-2 for a deviation of 350 against an equal opponent with one of 100.
  expect([ratingAfter(tryAt(ONE, 'solved', 1)), ratingAfter(tryAt(ONE, 'failed', 1))]).toEqual([975, 625]);
  expect(ratingAfter(tryAt(ONE, 'failed', 1), tryAt(ONE, 'solved', 2))).toBe(625);
  expect(ratingAfter(tryAt(ONE, 'solved', 1, true), tryAt(ONE, 'solved', 2))).toBe(800);
  expect(ratingAfter(tryAt(ONE, 'open', 1), tryAt({ ...TWO, rating: undefined }, 'solved', 2))).toBe(800);
});

test('the order in which tries are read makes no difference', () => {
  const tries = SHIPPED.slice(0, 12).map((_, at) =>
    tryAt(SHIPPED[at % 7], at % 3 ? 'solved' : 'failed', at >> 1),
  );
  fc.assert(
    fc.property(fc.shuffledSubarray(tries, { minLength: 12 }), (shuffled) => {
      expect(ratingsOf(shuffled)).toEqual(ratingsOf(tries));
    }),
  );
});

test('a newcomer starts with a puzzle for beginners', () => {
  expect(Number(next([], 0).id)).toBeLessThanOrEqual(8);
});

test.each([1200, 1900])(
  'a player of strength %i is rated near it, and has about seven chances in ten',
  (strength) => {
    const [random, tries] = [seeded(strength), []];
    const chanceAt = ({ rating }) => 1 / (1 + 10 ** ((rating - strength) / 400));
    for (let at = 0; at < 150; at++) {
      const puzzle = nextPuzzle(SHIPPED, { tries, now: at, seen: new Set(), random: random() });
      tries.push(tryAt(puzzle, random() < chanceAt(puzzle) ? 'solved' : 'failed', at));
    }
    const share = tries.slice(20).reduce((sum, { puzzle }) => sum + chanceAt(puzzle), 0) / 130;
    expect(Math.abs(share - 0.7)).toBeLessThan(0.08);
    expect(Math.abs(ratingAfter(...tries) - strength)).toBeLessThan(150);
    expect(new Set(tries.map(({ puzzle }) => puzzle.id)).size).toBe(150);
  },
);

test('a failed puzzle comes back after three days, until it is solved on a later day', () => {
  const tries = [tryAt(ONE, 'failed', 0), tryAt(ONE, 'solved', 60_000), tryAt(TWO, 'failed', 120_000)];
  expect([ONE.id, TWO.id]).not.toContain(next(tries, 2 * DAY).id);
  expect(next(tries, 4 * DAY).id).toBe(ONE.id);
  tries.push(tryAt(ONE, 'solved', 4 * DAY));
  const between = next(tries, 4 * DAY);
  expect([ONE.id, TWO.id]).not.toContain(between.id);
  tries.push(tryAt(between, 'solved', 4 * DAY + 1));
  expect(next(tries, 9 * DAY).id).toBe(TWO.id);
});

test('an unfinished puzzle is taken up again, unless it is skipped', () => {
  const tries = [tryAt(ONE, 'open', 0)];
  expect(next(tries, 1).id).toBe(ONE.id);
  expect(next(tries, 1, [ONE.id]).id).not.toBe(ONE.id);
});

test('with every puzzle tried there is still a next one', () => {
  expect(
    next(
      SHIPPED.map((puzzle, at) => tryAt(puzzle, 'solved', at)),
      0,
    ),
  ).toBeDefined();
});

test('the next of one’s own mistakes is one not yet solved alone', () => {
  const tries = [tryAt(ONE, 'solved', 0), tryAt(TWO, 'solved', 1, true)];
  expect(nextMistake([ONE, TWO], { tries, seen: new Set() })).toBe(TWO);
});
