import type { Goal, Puzzle } from '../play/puzzle';

/* Which puzzles a player wants. */

export const ALL = 'all';

/** A game's id and a goal, either of which may be `ALL`. */
export type Choice = Readonly<Record<'game' | 'goal', string>>;

export const EVERY_PUZZLE: Choice = { game: ALL, goal: ALL };

export const fits = ({ game, goal }: Choice, puzzle: Puzzle): boolean =>
  [ALL, puzzle.game].includes(game) && [ALL, puzzle.goal].includes(goal);

export const goalsOf = (all: readonly Puzzle[], game: string): Goal[] => [
  ...new Set(all.filter((puzzle) => fits({ game, goal: ALL }, puzzle)).map(({ goal }) => goal)),
];

const exists = (all: readonly Puzzle[], choice: Choice): boolean =>
  all.some((puzzle) => fits(choice, puzzle));

/** The nearest choice that has puzzles. The goal gives way first. */
export const nearestChoice = (all: readonly Puzzle[], { game = ALL, goal = ALL }: Partial<Choice>): Choice =>
  [
    { game, goal },
    { game, goal: ALL },
  ].find((choice) => exists(all, choice)) ?? EVERY_PUZZLE;

/** What keeps a choice from having puzzles: one of its values, or the two together. */
export function faultIn(all: readonly Puzzle[], choice: Choice): keyof Choice | 'pair' | undefined {
  if (!exists(all, { ...choice, goal: ALL })) return 'game';
  if (!exists(all, { ...choice, game: ALL })) return 'goal';
  return exists(all, choice) ? undefined : 'pair';
}
