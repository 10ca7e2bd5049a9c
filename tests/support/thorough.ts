/** CI sets this, and takes the time for every theme, every language, the oldest browsers and the re-proofs. */
export const THOROUGH = Boolean(process.env['THOROUGH']);

/**
 * Each game's share of a test's runs, so that the test takes no longer when games are added.
 * A quick run makes a third as many.
 */
export const shareOf = (runs: number, games: readonly unknown[]): number =>
  Math.ceil(runs / games.length / (THOROUGH ? 1 : 3));
