import pools from './pools.json' with { type: 'json' };

/** For each game, a list of deals for each grade. */
const POOLS: Readonly<Record<string, readonly (readonly number[])[]>> = pools;

/** Deals that are known to be winnable, for when the solver has yet to find one. */
export const poolOf = (game: string, grade: number): readonly number[] => POOLS[game]?.[grade] ?? [];
