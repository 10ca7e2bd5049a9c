import gaps from './pools.json' with { type: 'json' };

/** Each deal is written as its distance from the one before, which gzips to less than half. */
const GAPS: Readonly<Record<string, readonly (readonly number[])[]>> = gaps;

/** Deals that are known to be winnable, for when the solver has yet to find one. */
export function poolOf(game: string, grade: number): number[] {
  let deal = 0;
  return GAPS[game]?.[grade]?.map((gap) => (deal += gap)) ?? [];
}
