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

/** A puzzle's id is its place in the file, counted from 1. So rows are only ever added, and a retired one is `null`. */
export const puzzlesIn = (rows: readonly (Row | null)[]): RatedPuzzle[] =>
  rows.flatMap((row, index) => {
    if (!row) return [];
    const [game, deal, from, goal, line, rating] = row;
    return { id: String(index + 1), game, deal, from, goal, line, rating };
  });

/** The set is a chunk of its own, fetched when it is first needed. */
export const loadShipped = async (): Promise<RatedPuzzle[]> =>
  puzzlesIn((await import('./shipped.json')).default as unknown as (Row | null)[]);

/** Whether an id is one of the gaps in the set. */
export const isRetired = (all: readonly RatedPuzzle[], id: string): boolean =>
  /^[1-9]\d*$/.test(id) && Number(id) < Number(all.at(-1)?.id) && !all.some((puzzle) => puzzle.id === id);
