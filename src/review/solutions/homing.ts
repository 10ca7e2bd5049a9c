import { isRed, SUITS, type Card, type Suit } from '../../core/card';
import { topOf, type Position } from '../../core/position';
import { carry, type Carry } from '../../core/rules';

/* When FreeCell programs send a card home by themselves. A list that was made in one leaves those moves out. */

/** `other` is the lower of the two foundations of the other colour, and `twin` is the other one of the card's own. */
type Rule = (rank: number, other: number, twin: number) => boolean;

export const HOMING = {
  microsoft: (rank, other): boolean => rank <= 2 || rank <= other + 1,
  raymond: (rank, other, twin): boolean => rank <= other + 1 || (rank <= other + 2 && rank <= twin + 3),
  cautious: (rank, other): boolean => rank <= other + 1,
} satisfies Record<string, Rule>;

export type Homing = keyof typeof HOMING;

/** How a list was understood, if not move for move as it is written. `runs` leaves no move out. */
export type Reading = Homing | 'runs';

export const READINGS = [...Object.keys(HOMING), 'runs'] as readonly Reading[];

export function nextHome(position: Position, homing: Homing): Carry | undefined {
  const isHome = (at: number): boolean => position[at]?.kind === 'foundation';
  const tops = position.map(topOf);
  const height = (suit: Suit): number => tops.find((top, at) => isHome(at) && top?.suit === suit)?.rank ?? 0;
  const heights = new Map(SUITS.map((suit) => [suit, height(suit)]));
  const lowest = (isWanted: (suit: Suit) => boolean): number =>
    Math.min(...SUITS.filter(isWanted).map((suit) => heights.get(suit) ?? 0));
  const goes = ({ rank, suit }: Card): boolean =>
    heights.get(suit) === rank - 1 &&
    HOMING[homing](
      rank,
      lowest((one) => isRed(one) !== isRed(suit)),
      lowest((one) => isRed(one) === isRed(suit) && one !== suit),
    );
  const from = tops.findIndex((top, at) => top && !isHome(at) && goes(top));
  const card = tops[from];
  const to = tops.findIndex((top, at) => isHome(at) && (card?.rank === 1 ? !top : top?.suit === card?.suit));
  return card && carry({ from, count: 1 }, to);
}
