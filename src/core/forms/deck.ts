import { formatCard, KING, SUITS } from '../card';
import { orderedDeck } from '../deal';
import { wordsIn, type Order, type Word, type Written } from '../layout-text';
import { placesOf, stockFeedsWaste, type Place } from '../position';
import { fail, ok, type Result } from '../result';
import type { Rules } from '../rules';
import type { LayoutProblem } from './problem';

/* Deals that are written as one deck, card after card. */

/** A place's cards as people list them, which for the stock is from its top. */
export const asWritten = <T>({ kind }: Place, cards: readonly T[]): readonly T[] =>
  kind === 'stock' ? [...cards].reverse() : cards;

/** For each card of a deck, the index of its place. Row by row is the order of dealing. */
export function placesDealtTo(rules: Rules, order: Order): number[] {
  return rules
    .deal(orderedDeck(rules))
    .flatMap(({ kind, cards }, index) =>
      cards.map(({ id }) => ({ index, turn: order === 'piles' && kind === 'pile' ? index - 1000 : id })),
    )
    .sort((one, other) => one.turn - other.turn)
    .map(({ index }) => index);
}

export function deckForm(rules: Rules, words: readonly Word[], order: Order): Written {
  const places = placesDealtTo(rules, order);
  const rows = rules.deal([]).map(({ name }, index) => ({
    name,
    line: 0,
    // A card too many goes to the last place, where it is found out.
    words: words.filter((_, at) => (places[at] ?? places.at(-1)) === index),
  }));
  return { rows, isDeal: true };
}

/** MinimalKlondike's: a rank in two digits and a suit in one. It knows only seven piles of 1 to 7 cards, and a waste. */
export function digitsForm(rules: Rules, digits: string): Result<Written, LayoutProblem> {
  const deck = orderedDeck(rules);
  const dealt = rules.deal(deck);
  const sizes = placesOf(dealt, 'pile').map(({ cards }) => cards.length);
  if (sizes.join('') !== '1234567' || !stockFeedsWaste(dealt)) return fail({ code: 'other-game' });
  if (digits.length !== 3 * deck.length)
    return fail({ code: 'wrong-digits', count: digits.length, needed: 3 * deck.length });
  const names = (digits.match(/.../g) ?? []).map((card) => {
    const [rank, suit] = [Number(card.slice(0, 2)), SUITS[Number(card[2]) - 1]];
    return suit && rank >= 1 && rank <= KING ? formatCard({ rank, suit }) : card;
  });
  return ok(deckForm(rules, wordsIn(names.join(' ')), 'rows'));
}
