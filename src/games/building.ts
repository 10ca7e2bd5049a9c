import { ACE, isRed, type Card } from '../core/card';
import { isEmpty, topOf, type Place } from '../core/position';
import type { Rule } from '../core/refusal';
import type { Ruling } from '../core/rules';

/** A way for one card to lie on another, and the rule that says so. */
export interface Sequence {
  readonly allows: (lower: Card, upper: Card) => boolean;
  readonly buildRule: Rule;
}

export const anySuit: Sequence = {
  allows: (lower, upper) => lower.rank === upper.rank + 1,
  buildRule: 'needsHigher',
};

export const sameSuit: Sequence = {
  allows: (lower, upper) => anySuit.allows(lower, upper) && lower.suit === upper.suit,
  buildRule: 'needsHigherOfSuit',
};

export const alternating: Sequence = {
  allows: (lower, upper) => anySuit.allows(lower, upper) && isRed(lower.suit) !== isRed(upper.suit),
  buildRule: 'needsHigherOfOtherColour',
};

export const isRun = (cards: readonly Card[], sequence: Sequence): boolean =>
  cards.every((upper, index) => {
    const lower = index > 0 ? cards[index - 1] : undefined;
    return !lower || sequence.allows(lower, upper);
  });

/** An empty pile takes anything. */
export function buildsOn(pile: Place, cards: readonly Card[], sequence: Sequence): Ruling {
  const top = topOf(pile);
  const head = cards[0];
  if (!top || !head || sequence.allows(top, head)) return true;
  return top.rank === ACE ? 'nothingOnAce' : sequence.buildRule;
}

export const fitsCell = (cell: Place, cards: readonly Card[]): Ruling =>
  (isEmpty(cell) && cards.length === 1) || 'cellHoldsOne';

/** How many cards lie on one that they do not follow. */
export const breaksIn = (cards: readonly Card[], sequence: Sequence): number =>
  cards.filter((_, index) => index > 0 && !isRun(cards.slice(index - 1, index + 1), sequence)).length;

export const liftsAlternating = (cards: readonly Card[]): Ruling =>
  isRun(cards, alternating) || 'notAlternating';
