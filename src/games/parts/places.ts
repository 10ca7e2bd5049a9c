import { SUITS, type Card } from '../../core/card';
import {
  CELL_NAMES,
  faceDownInStock,
  PILE_NAMES,
  type Place,
  type PlaceKind,
  type Position,
} from '../../core/position';
import type { DealtPiles, Declaration } from '../declaration';

const placeOf = (kind: PlaceKind, name: string, cards: readonly Card[] = []): Place => ({
  kind,
  name,
  cards,
  faceDown: 0,
});

/** Takes the piles' cards off the front of `deck`. */
function dealPiles({ deal, faceDown }: DealtPiles, deck: Card[]): Place[] {
  const piles = (deal[0] ?? []).map((): Card[] => []);
  for (const sizes of deal)
    for (let row = 0; row < Math.max(...sizes); row++)
      for (const [pile, size] of sizes.entries()) if (row < size) piles[pile]?.push(...deck.splice(0, 1));
  return piles.map((cards, pile) => ({
    ...placeOf('pile', PILE_NAMES.charAt(pile), cards),
    faceDown: faceDown?.[pile] ?? 0,
  }));
}

/** `first` is the index of the first pile in the position. */
const spread = (piles: readonly Place[], spots: NonNullable<DealtPiles['spots']>, first: number): Place[] =>
  piles.map((pile, index) => {
    const spot = spots[index] ?? { x: 0, y: 0 };
    const coveredBy = spots.flatMap(({ x, y }, other) =>
      other > index && Math.abs(x - spot.x) < 1 && Math.abs(y - spot.y) < 1 ? first + other : [],
    );
    return { ...pile, name: String(index + 1), spot, coveredBy };
  });

/** The solvers know the places by their order: stock, waste, reserve, discards, cells, foundations, piles. */
export function deal(declared: Declaration, shuffled: readonly Card[]): Position {
  const { decks = 1, cells = 0, reserve = 0, stock, foundations, clears } = declared;
  const deck = [...shuffled];
  const reserved = { ...placeOf('reserve', 'r', deck.splice(0, reserve)), faceDown: reserve - 1 };
  const started = foundations?.take === 'cards' && foundations.startsWithDealtCard ? deck.splice(0, 1) : [];
  const piles = dealPiles(declared.piles, deck);
  const filled = Array.from({ length: cells }, (_, cell) =>
    placeOf('cell', CELL_NAMES.charAt(cell), deck.splice(0, 1)),
  );
  const waste = placeOf('waste', 'w', clears?.by === 'neighbours' ? deck.splice(0, 1) : []);
  const pack = { ...placeOf('stock', 's', deck.reverse()), faceDown: deck.length };
  const others: Place[] = [
    ...(stock?.feeds === 'piles' ? [{ ...pack, feeds: stock.feeds }] : []),
    ...(stock?.feeds === 'waste'
      ? [
          {
            ...pack,
            feeds: stock.feeds,
            passesLeft: (stock.passes ?? Infinity) - 1,
            ...(stock.showsTop && { showsTop: true, faceDown: faceDownInStock(stock, deck.length) }),
          },
          waste,
        ]
      : []),
    ...(reserve > 0 ? [reserved] : []),
    ...(clears?.by === 'pairs' ? [placeOf('discard', 'x')] : []),
    ...filled,
    ...Array.from({ length: foundations ? decks * SUITS.length : 0 }, (_, at) =>
      placeOf('foundation', 'h', at === 0 ? started : []),
    ),
  ];
  const { spots } = declared.piles;
  return [...others, ...(spots ? spread(piles, spots, others.length) : piles)];
}
