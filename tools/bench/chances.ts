import { bandsOf, MOST_OFF } from '../coach/measure';
import type { Played } from '../coach/played';
import { report } from './figures';

/** For each fifth of the scale, how far the results are from the chance that was stated, in points. */
function reportBands(
  work: string,
  games: readonly Played[],
  resultOf: (game: Played, at: number) => number,
): void {
  const bands = bandsOf(games, resultOf).map(({ off }) => 100 * off);
  report(
    work,
    Object.fromEntries(bands.map((off, band) => [`from ${band * 20}%`, off])),
    !bands.some((off) => Math.abs(off) > 100 * MOST_OFF),
  );
}

export function reportChances(games: readonly Played[]): void {
  reportBands('  won less stated', games, ({ won }) => Number(won));
  reportBands('  the same, less luck', games, ({ deserved }, at) => deserved[at] ?? 0);
}
