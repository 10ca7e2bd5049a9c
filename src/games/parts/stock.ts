import {
  cardsIn,
  faceDownInStock,
  isEmpty,
  placeAt,
  placesOf,
  withCardsAdded,
  withTopRemoved,
  wouldRecycle,
  type Place,
  type Position,
} from '../../core/position';
import type { Ruling, StockRules } from '../../core/rules';
import type { Stock } from '../declaration';

const isUsedUp = (position: Position): boolean => cardsIn(position, 'stock').length === 0;

const turning = (cardsPerUse: number, passes = Infinity): StockRules => ({
  cardsPerUse,
  mayUse: (position): Ruling => {
    if (!isUsedUp(position) || wouldRecycle(position)) return true;
    if (passes === 1) return 'stockEmpty';
    return cardsIn(position, 'waste').length > 0 ? 'noPassLeft' : 'stockAndWasteEmpty';
  },
  use: (position): Position => {
    const [stock, waste] = [placeAt(position, 0), placeAt(position, 1)];
    const drawn = stock.cards.slice(-cardsPerUse).reverse();
    if (drawn.length > 0)
      return [withTopRemoved(stock, drawn.length), withCardsAdded(waste, drawn), ...position.slice(2)];
    const cards = [...waste.cards].reverse();
    const turnedOver = {
      ...stock,
      cards,
      faceDown: faceDownInStock(stock, cards.length),
      passesLeft: (stock.passesLeft ?? 0) - 1,
    };
    return [turnedOver, { ...waste, cards: [] }, ...position.slice(2)];
  },
});

/** Gaps hold up a deal, unless there are too few cards on the table to fill them. */
function gapsToFill(position: Position): Place[] {
  const piles = placesOf(position, 'pile');
  return cardsIn(position, 'pile').length < piles.length || isUsedUp(position) ? [] : piles.filter(isEmpty);
}

const dealing = (cardsPerUse: number, needsFullPiles: boolean): StockRules => ({
  cardsPerUse,
  ...(needsFullPiles && { waitsFor: gapsToFill }),
  mayUse: (position) =>
    isUsedUp(position)
      ? 'stockEmpty'
      : !needsFullPiles || gapsToFill(position).length === 0 || 'fillGapsFirst',
  use: (position): Position => {
    const row = cardsIn(position, 'stock').slice(-cardsPerUse);
    return position.map((place) => {
      if (place.kind === 'stock') return withTopRemoved(place, Math.min(cardsPerUse, place.cards.length));
      return place.kind === 'pile' ? withCardsAdded(place, row.splice(-1)) : place;
    });
  },
});

export const stockRules = (stock: Stock, piles: number): StockRules =>
  stock.feeds === 'waste'
    ? { ...turning(stock.cards, stock.passes), spreadsWaste: stock.spreadsWaste === true }
    : dealing(piles, stock.needsFullPiles);
