import { formatCard, parseCard, SUITS } from './card';
import { dealPosition, type DealId } from './deal';
import { placesOf, type Position } from './position';
import type { Rules } from './rules';

const MICROSOFT_DEALS = 1_000_000;

/** The id of a start that is dealt as FreeCell is. */
export function layoutCodeOf(start: Position): string {
  const piles = placesOf(start, 'pile');
  const rows = piles[0]?.cards.map((_, row) => piles.flatMap(({ cards }) => cards[row] ?? [])) ?? [];
  return rows.flat().map(formatCard).join('');
}

/** Which of Microsoft's first million deals a layout is, if any. */
export function microsoftDealOf(rules: Rules, code: string): number | undefined {
  const { rank = 0, suit = 'C' } = parseCard(code.slice(0, 2)) ?? {};
  const second = parseCard(code.slice(2, 4));
  const [first, next] = [
    4 * (rank - 1) + SUITS.indexOf(suit),
    second && 4 * (second.rank - 1) + SUITS.indexOf(second.suit),
  ];
  const step = (state: number): number => (Math.imul(state, 214013) + 2531011) & 0x7fffffff;
  for (let deal = 1; deal <= MICROSOFT_DEALS; deal++) {
    // Two cards rule out all but a few hundred deals, and only those are dealt whole.
    const state = step(deal);
    if ((state >>> 16) % 52 !== first || (step(state) >>> 16) % 51 !== (next === 51 ? first : next)) continue;
    if (layoutCodeOf(dealPosition(rules, deal)) === code) return deal;
  }
  return undefined;
}

/** A start's number if it has one of those, else its code. */
export const dealIdOf = (rules: Rules, start: Position): DealId =>
  microsoftDealOf(rules, layoutCodeOf(start)) ?? layoutCodeOf(start);
