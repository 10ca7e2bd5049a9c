import fc from 'fast-check';
import { homeTo, runOf, tableOf } from './games';
import { range } from './solving';

export const VEGAS_GAMES = ['klondike-1-vegas', 'klondike-3-vegas'];

export const withPasses = (position, passesLeft) =>
  position.map((place) => (place.kind === 'stock' ? { ...place, passesLeft } : place));

/** Endgames that brute force can finish: uneven foundations, and the rest dealt anyhow, at any point of the passes. */
export function anyVegasEnd(rules) {
  const cards = ['S9', 'H8', 'CJ', 'DT'].flatMap(([suit, rank]) => runOf(suit, 'K', rank).split(' '));
  const shuffled = fc.noBias(fc.shuffledSubarray(cards, { minLength: cards.length }));
  const passes = fc.nat(rules.stock.cardsPerUse - 1);
  return fc
    .tuple(shuffled, fc.nat(5), fc.integer({ min: 2, max: 7 }), fc.integer({ min: 2, max: 6 }), passes)
    .map(([order, stock, waste, piles, passesLeft]) => {
      const pile = (index) =>
        order
          .slice(stock + waste)
          .filter((_, at) => at % piles === index)
          .map((card, at, { length }) => (at < length - 1 ? `<${card}>` : card))
          .join(' ');
      const table = tableOf(rules, {
        ...Object.fromEntries(range(0, piles - 1).map((index) => [index + 1, pile(index)])),
        s: order.slice(0, stock).join(' '),
        w: order.slice(stock, stock + waste).join(' '),
        h: homeTo('8S 7H TC 9D'),
      });
      return withPasses(table, passesLeft);
    });
}
