import type { Order } from '../core/layout-text';

/* A layout that is being entered, card by card. */

const PILES = 8;
const CARDS = 52;

/** In an address, a place that has no card yet. */
const GAP = '--';

export interface Draft {
  /** A card's name or nothing for each place, row by row. */
  readonly cards: readonly string[];
  /** The place that the next card goes to. */
  readonly at: number;
  /** Whether the player picked that place, rather than came to it by filling the one before. */
  readonly isPicked?: boolean;
}

const placesIn = (order: Order): number[] =>
  Array.from({ length: CARDS }, (_, at) => at).sort(
    (a, b) => (order === 'piles' && (a % PILES) - (b % PILES)) || a - b,
  );

/** Whatever in the text is no card, or is there again, leaves its place empty. */
export function draftOf(text: string, order: Order): Draft {
  const names = Array.from({ length: CARDS }, (_, at) => text.slice(2 * at, 2 * at + 2));
  const cards = names.map((name, at) =>
    /^[2-9ATJQK][CDHS]$/.test(name) && names.indexOf(name) === at ? name : '',
  );
  return { cards, at: placesIn(order).find((at) => !cards[at]) ?? CARDS - 1 };
}

export const textOf = ({ cards }: Draft): string =>
  cards
    .map((name) => name || GAP)
    .join('')
    .replace(/-+$/, '');

export const whereIs = (at: number): Readonly<Record<'pile' | 'row', number>> => ({
  pile: (at % PILES) + 1,
  row: Math.floor(at / PILES) + 1,
});

export const cardsLeft = ({ cards }: Draft): number => cards.filter((name) => !name).length;

/**
 * A card that is already out stays where it is, unless a place was picked for it. Then it changes places with whatever
 * was there, so that a slip takes two taps to mend.
 */
export function withCard(draft: Draft, name: string, order: Order): Draft {
  const { cards, at, isPicked } = draft;
  if (cards[at] === name || (cards.includes(name) && !isPicked)) return draft;
  const placed = cards.map((old, place) => (place === at ? name : old === name ? (cards[at] ?? '') : old));
  const places = placesIn(order);
  const onward = [...places.slice(places.indexOf(at)), ...places];
  return { cards: placed, at: onward.find((place) => !placed[place]) ?? at };
}
