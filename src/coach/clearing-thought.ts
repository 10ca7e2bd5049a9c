import type { Thought } from './decide';

/** A clearing game has so few plans that nearly all are weighed. Suits do not matter, so one card has 13 ways to fall. */
export const CLEARING_THOUGHT: Thought = {
  positions: 3000,
  endings: 300,
  rivals: 6,
  margin: 0.05,
  plainness: 1,
  reach: { samples: 13, samplesOfSeveral: 52, positions: 100, endings: 40 },
};
