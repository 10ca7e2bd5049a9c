/* Engines may round `Math.exp` and `Math.log` as they like, and a last digit could change a hint. These only add,
   multiply and divide, which every engine does alike. */

const SQUARINGS = 10;
/** Stands in for a chance of nothing, whose log-odds are endless. */
const LEAST = 1e-12;

export function chanceFrom(logOdds: number): number {
  const small = -logOdds / (1 << SQUARINGS);
  let against = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)));
  for (let left = SQUARINGS; left > 0; left--) against *= against;
  return 1 / (1 + against);
}

export function logOddsFrom(chance: number): number {
  let [odds, doublings] = [Math.max(chance, LEAST) / Math.max(1 - chance, LEAST), 0];
  for (; odds > 1.5; odds /= 2) doublings++;
  for (; odds < 0.75; odds *= 2) doublings--;
  const ratio = (odds - 1) / (odds + 1);
  let series = 0;
  for (let power = 13; power > 0; power -= 2) series = 1 / power + series * ratio * ratio;
  return doublings * Math.LN2 + 2 * ratio * series;
}
