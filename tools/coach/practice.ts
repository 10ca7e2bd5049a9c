import type { Position } from '../../src/core/position';
import type { Rules } from '../../src/core/rules';
import { isBlank, unseenFaces, withBlanks, type Sight } from '../../src/core/view';

/** Training uses only deals from here up, so that every lower one can measure the result. */
export const FIRST_TRAINING_DEAL = 1_000_000_000;

export const trainingDeal = (random: () => number): number =>
  Math.floor(FIRST_TRAINING_DEAL * (1 + random()));

/** A position that looks like a sight, with the unseen cards shuffled. */
export function dealtAgain(rules: Rules, sight: Sight, random: () => number): Position {
  const left = unseenFaces(rules, sight);
  return withBlanks(sight).map((place) => ({
    ...place,
    cards: place.cards.map((card) =>
      isBlank(card) ? { id: 0, ...left.splice(Math.floor(random() * left.length), 1)[0]! } : card,
    ),
  }));
}
