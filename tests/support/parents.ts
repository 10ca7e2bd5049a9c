import { ACE, KING, SUITS } from '../../src/core/card';
import { carriesOf } from '../../src/core/moves';
import { isEmpty, placesOf, topOf, withCardsAdded, withTopRemoved } from '../../src/core/position';
import { alternating, buildsOn, isRun } from '../../src/games/building';
import { cells, faceUpRows, foundations, showingOnlyTop, stock } from '../../src/games/places';
import { spiderCells } from '../../src/games/spidercells';

/*
 * FreeCell and Klondike, written against `Rules` to hold it to its promise: a waste, foundations that
 * take and give cards, and autoplay all fit without a change to the core, the session or the table.
 */

function goesHome(cards, foundation) {
  const top = topOf(foundation);
  const follows = top ? top.suit === cards[0].suit && top.rank + 1 === cards[0].rank : cards[0].rank === ACE;
  return (cards.length === 1 && follows) || 'a foundation goes up by suit';
}

const allHome = (position) => position.every((place) => place.kind === 'foundation' || isEmpty(place));

const acesAndTwos = (rules, position) =>
  position.flatMap((place, from) =>
    ['pile', 'cell'].includes(place.kind) && topOf(place)?.rank <= 2
      ? carriesOf(rules, position, { from, count: 1 }).filter(({ to }) => position[to].kind === 'foundation')
      : [],
  );

export const freeCell = {
  ...spiderCells,
  deal: (deck) => [...cells(4), ...foundations(4), ...faceUpRows(deck, 8)],
  mayLift: (cards, source) =>
    source.kind === 'foundation' ? 'it is home' : spiderCells.mayLift(cards, source),
  mayLand: (cards, target, position) => {
    if (target.kind === 'foundation') return goesHome(cards, target);
    const free = (kind) =>
      placesOf(position, kind).filter((place) => place !== target && isEmpty(place)).length;
    const most = (free('cell') + 1) * 2 ** free('pile');
    return cards.length > most ? `only ${most} can move now` : spiderCells.mayLand(cards, target, position);
  },
  autoplay: (position) => acesAndTwos(freeCell, position),
  isWon: allHome,
};

export function klondike(draw) {
  const rules = {
    decks: 1,
    suits: SUITS,
    deal: (deck) => {
      const left = [...deck];
      const piles = faceUpRows([], 7);
      for (let row = 0; row < 7; row++) {
        for (let pile = row; pile < 7; pile++) piles[pile] = withCardsAdded(piles[pile], left.splice(0, 1));
      }
      const waste = { kind: 'waste', name: 'w', cards: [], faceDown: 0 } as const;
      return [stock(left), waste, ...foundations(4), ...piles.map(showingOnlyTop)];
    },
    mayLift: (cards) => isRun(cards, alternating) || 'it is no run',
    mayLand: (cards, target) => {
      if (target.kind === 'foundation') return goesHome(cards, target);
      return isEmpty(target)
        ? cards[0].rank === KING || 'it takes a king'
        : buildsOn(target, cards, alternating);
    },
    stock: {
      cardsPerUse: draw,
      mayUse: ([pack, waste]) => !isEmpty(pack) || !isEmpty(waste) || 'the stock is empty',
      use: ([pack, waste, ...rest]) => {
        if (isEmpty(pack)) return [stock(waste.cards), { ...waste, cards: [] }, ...rest];
        const turned = pack.cards.slice(-draw).reverse();
        return [withTopRemoved(pack, turned.length), withCardsAdded(waste, turned), ...rest];
      },
    },
    autoplay: (position) => acesAndTwos(rules, position),
    isWon: allHome,
  };
  return rules;
}

export const PARENTS = [
  { id: 'freecell', rules: freeCell },
  { id: 'klondike-1', rules: klondike(1) },
  { id: 'klondike-3', rules: klondike(3) },
];
