import type { Goal, RatedPuzzle } from '../play/puzzle';

/** A puzzle as `shipped.json` has it. */
export type Row = readonly [
  game: string,
  deal: number,
  from: string,
  goal: Goal,
  line: string,
  rating: number,
];

/** A puzzle's id is its place in the file, counted from 1, so rows are only ever added. */
export const puzzlesIn = (rows: readonly Row[]): RatedPuzzle[] =>
  rows.map(([game, deal, from, goal, line, rating], index) => ({
    id: String(index + 1),
    game,
    deal,
    from,
    goal,
    line,
    rating,
  }));

/** The set is a chunk of its own, fetched when it is first needed. */
export const loadShipped = async (): Promise<RatedPuzzle[]> =>
  puzzlesIn((await import('./shipped.json')).default as unknown as Row[]);
