import pools from './pools.json' with { type: 'json' };

/** For each game, a character for each deal from 1: its grade, or a dash if it is in no pool. */
const POOLS: Readonly<Record<string, string>> = pools;

/** Deals that are known to be winnable, for when the solver has yet to find one. */
export const poolOf = (game: string, grade: number): readonly number[] =>
  Array.from(POOLS[game] ?? '').flatMap((mark, index) => (mark === String(grade) ? index + 1 : []));
