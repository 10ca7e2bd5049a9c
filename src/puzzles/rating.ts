import rate from 'glicko2-lite';
import type { Try } from '../play/puzzle';

/** A player's Glicko-2 rating, as it stood after a try. */
export interface Rating {
  readonly rating: number;
  readonly rd: number;
  readonly vol: number;
}

export interface RatedTry extends Rating {
  readonly attempt: Try;
}

/**
 * Low enough that a newcomer starts with the puzzles for beginners, and unsure enough that they soon leave them.
 * The volatility is twice the usual, so that a strong player's rating keeps climbing once it has begun to settle.
 */
const FIRST_RATING: Rating = { rating: 800, rd: 350, vol: 0.12 };

/** How far off a puzzle's own rating is taken to be, since it is only an estimate. */
const PUZZLE_DEVIATION = 100;

export const oldestFirst = (a: Try, b: Try): number => a.startedAt - b.startedAt || (a.id < b.id ? -1 : 1);

/** The rating after each try that counts: a puzzle's first, if it ended with no help. */
export function ratingsOf(tries: readonly Try[]): RatedTry[] {
  const met = new Set<string>();
  const rated: RatedTry[] = [];
  for (const attempt of [...tries].sort(oldestFirst)) {
    const { puzzle, outcome, helped } = attempt;
    const isFirst = !met.has(puzzle.id);
    met.add(puzzle.id);
    if (!isFirst || helped || outcome === 'open' || puzzle.rating === undefined) continue;
    const { rating, rd, vol } = rated.at(-1) ?? FIRST_RATING;
    const after = rate(rating, rd, vol, [[puzzle.rating, PUZZLE_DEVIATION, Number(outcome === 'solved')]]);
    rated.push({ ...after, attempt });
  }
  return rated;
}

export const ratingNow = (rated: readonly RatedTry[]): number =>
  Math.round((rated.at(-1) ?? FIRST_RATING).rating);

export interface RatingChange {
  readonly rating: number;
  readonly by: number;
}

/** The rating now, and what one puzzle has done to it. Its try need not be the last, if it was left open for a while. */
export function changeByPuzzle(tries: readonly Try[], id: string): RatingChange {
  const rating = ratingNow(ratingsOf(tries));
  return { rating, by: rating - ratingNow(ratingsOf(tries.filter(({ puzzle }) => puzzle.id !== id))) };
}
