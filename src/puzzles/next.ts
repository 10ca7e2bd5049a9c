import type { Mistake, Puzzle, RatedPuzzle, Try } from '../play/puzzle';
import { oldestFirst, ratingNow, ratingsOf } from './rating';

/* Which puzzle comes next. */

const CHANCE = 0.7;

/** How far under a player's rating a puzzle lies that they have that chance of solving. */
const EASIER_BY = 400 * Math.log10(CHANCE / (1 - CHANCE));

/** The choice is among so many of the nearest, so that the goal and the game can vary. */
const SHORTLIST = 8;

const DAY_MS = 86_400_000;
const COMES_BACK_MS = 3 * DAY_MS;

/** A solution that comes sooner than this after a stumble is only remembered. */
const FORGETS_MS = DAY_MS / 2;

/** For each puzzle that was failed or helped with, and not solved alone on a later day, when that last happened. */
function stumblesIn(tries: readonly Try[]): Map<string, number> {
  const stumbles = new Map<string, number>();
  for (const { puzzle, outcome, helped, startedAt } of tries) {
    if (outcome === 'failed' || helped) stumbles.set(puzzle.id, startedAt);
    else if (outcome === 'solved' && startedAt - (stumbles.get(puzzle.id) ?? 0) >= FORGETS_MS)
      stumbles.delete(puzzle.id);
  }
  return stumbles;
}

export interface Circumstances {
  readonly tries: readonly Try[];
  /** The ids of the puzzles that have been on the table during this visit. */
  readonly seen: ReadonlySet<string>;
  readonly now: number;
  /** From 0 up to 1. */
  readonly random: number;
}

/** One that was left unfinished, else one that is due to come back, else a new one that suits the rating. */
export function nextPuzzle(
  all: readonly RatedPuzzle[],
  { seen, now, random, ...given }: Circumstances,
): Puzzle | undefined {
  const tries = [...given.tries].sort(oldestFirst);
  const last = tries.at(-1);
  const unseen = all.filter(({ id }) => !seen.has(id));
  const stumbles = stumblesIn(tries);
  const tried = new Set(tries.map(({ puzzle }) => puzzle.id));
  // Two old ones never come in a row, so that a bad day does not return whole.
  const wasOld = tries.some(
    ({ puzzle, startedAt }) => puzzle.id === last?.puzzle.id && last.startedAt - startedAt >= FORGETS_MS,
  );
  const waiting =
    unseen.find(({ id }) => last?.outcome === 'open' && id === last.puzzle.id) ??
    unseen.find(({ id }) => !wasOld && now - (stumbles.get(id) ?? now) >= COMES_BACK_MS);
  if (waiting) return waiting;

  const wanted = ratingNow(ratingsOf(tries)) - EASIER_BY;
  const pool = [unseen.filter(({ id }) => !tried.has(id)), unseen].find(({ length }) => length > 0) ?? all;
  const nearest = [...pool]
    .sort((a, b) => Math.abs(a.rating - wanted) - Math.abs(b.rating - wanted))
    .slice(0, SHORTLIST);
  const [best] = nearest;
  // Where puzzles are few, the rest of the list may be far off.
  const near = nearest.filter(({ rating }) => Math.abs(rating - (best?.rating ?? 0)) <= EASIER_BY / 2);
  const different = near.filter(({ goal, game }) => goal !== last?.puzzle.goal || game !== last.puzzle.game);
  const choices = different.length > 0 ? different : near;
  return choices[Math.floor(random * choices.length)];
}

/** The ids of the puzzles that have ever been solved with no help. */
export const solvedIn = (tries: readonly Try[]): Set<string> =>
  new Set(
    tries.filter(({ outcome, helped }) => outcome === 'solved' && !helped).map(({ puzzle }) => puzzle.id),
  );

/** After one of a player's own mistakes comes another, for as long as any is unsolved. */
export function nextMistake(
  mistakes: readonly Mistake[],
  { tries, seen }: Circumstances,
): Puzzle | undefined {
  const solved = solvedIn(tries);
  return mistakes.find(({ id }) => !seen.has(id) && !solved.has(id));
}
