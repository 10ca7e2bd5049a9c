import type { Family } from './catalogue';

/** For each game of a family, a character for each deal from 1: its grade, or a dash if it is in no pool. */
export type Pools = Readonly<Record<string, string>>;

export const loadPools = async ({ id, levels }: Family): Promise<Pools> =>
  levels ? ((await import(`../games/${id}/pools.json`)) as { default: Pools }).default : {};

/** Deals that are known to be winnable, for when the solver has yet to find one. */
export const poolIn = (pools: Pools, game: string, grade: number): readonly number[] =>
  Array.from(pools[game] ?? '').flatMap((mark, index) => (mark === String(grade) ? index + 1 : []));
