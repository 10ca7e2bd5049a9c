import { KING, SUITS, type Card } from '../core/card';
import {
  isEmpty,
  placeAt,
  withCardsAdded,
  withTopRemoved,
  wouldRecycle,
  type Place,
  type Position,
} from '../core/position';
import type { Line, Rules, Ruling } from '../core/rules';
import { alternating, buildsOn, liftsAlternating } from './building';
import { allAreHome, buildsUp, cardsToSort, isSpent } from './foundations';
import { faceUpRows, foundations, showingOnlyTop, stock, waste } from './places';

const PILES = 7;

/** Row by row, each row starting one pile further right. */
function deal(deck: readonly Card[]): Position {
  const left = [...deck];
  let piles = faceUpRows([], PILES);
  for (let row = 0; row < PILES; row++)
    piles = piles.map((pile, index) => (index < row ? pile : withCardsAdded(pile, left.splice(0, 1))));
  return [stock(left), waste(), ...foundations(4), ...piles.map(showingOnlyTop)];
}

function mayLand(cards: readonly Card[], target: Place): Ruling {
  if (target.kind === 'foundation') return buildsUp(target, cards);
  if (isEmpty(target)) return cards[0]?.rank === KING || 'onlyKing';
  return buildsOn(target, cards, alternating);
}

function useStock(draw: number, position: Position): Position {
  const [pack, turned] = [placeAt(position, 0), placeAt(position, 1)];
  const drawn = pack.cards.slice(-draw).reverse();
  const used = isEmpty(pack)
    ? [stock(turned.cards), waste()]
    : [withTopRemoved(pack, drawn.length), withCardsAdded(turned, drawn)];
  return [...used, ...position.slice(2)];
}

/**
 * A recycle takes no more than there is. A card taken back from a foundation is owed in full, or taking it
 * back at 0 and sending it home again would gain points.
 */
function points(draw: number, { moves, positions }: Line): number {
  let total = 0;
  let recycles = 0;
  moves.forEach((move, turn) => {
    const position = positions[turn] ?? [];
    if (move.kind === 'carry') {
      const { kind, cards, faceDown } = placeAt(position, move.from);
      if (placeAt(position, move.to).kind === 'foundation') total += 10;
      else if (kind === 'waste') total += 5;
      if (kind === 'foundation') total -= 15;
      if (faceDown > 0 && faceDown === cards.length - move.count) total += 5;
    } else if (wouldRecycle(position)) {
      const fine = draw === 1 ? 100 : ++recycles > 3 ? 20 : 0;
      total -= Math.min(fine, Math.max(0, total));
    }
  });
  return Math.max(0, total);
}

export const klondike = (draw: 1 | 3): Rules => ({
  decks: 1,
  suits: SUITS,
  deal,
  mayLift: liftsAlternating,
  mayLand,
  stock: {
    cardsPerUse: draw,
    mayUse: (position) => !position.slice(0, 2).every(isEmpty) || 'stockAndWasteEmpty',
    use: useStock.bind(null, draw),
  },
  isSpent,
  isWon: allAreHome,
  workLeft: cardsToSort,
  points: points.bind(null, draw),
});
