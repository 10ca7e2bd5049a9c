import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { arrange } from '../../../src/table/layout/arrange';
import { grown, overlapArea } from '../../../src/table/layout/geometry';
import { freeCards, hitTest, mostOverlapped } from '../../../src/table/layout/hit';
import { cardBox, layOut, nameTags, visibleBox } from '../../../src/table/layout/layout';
import { anyLine } from '../../support/arbitraries';
import { GAMES } from '../../../src/games/catalogue';
import { gameOf, indexOf, runOf, tableOf } from '../../support/games';
import { shareOf } from '../../support/thorough';

const RUNS = { numRuns: shareOf(900, GAMES) };

const anySize = fc.record({
  width: fc.integer({ min: 300, max: 3840 }),
  height: fc.integer({ min: 260, max: 2160 }),
});

const anyPreferences = fc.record({ largeIndices: fc.boolean(), mirrored: fc.boolean() });

function expectAllInReach(layout, cards) {
  const table = { x: 0, y: 0, ...layout.size };
  for (const card of cards) {
    const whole = cardBox(layout, card);
    expect(overlapArea(whole, table)).toBeCloseTo(whole.width * whole.height, 3);
    if (!card.faceUp || card.strip === 0 || layout.position[card.place].kind === 'foundation') continue;
    const { x, y, width, height } = visibleBox(layout, card);
    expect(hitTest(layout, { x: x + width / 2, y: y + height / 2 })).toEqual({
      place: card.place,
      depth: card.depth,
    });
  }
}

describe.each(GAMES)('$id', (game) => {
  test('at any size every card is on the table, and a press on what shows of it finds it', () => {
    fc.assert(
      fc.property(anyLine(game), anySize, anyPreferences, ({ end }, size, preferences) => {
        const layout = layOut(game.rules, end, arrange(game.rules, end, size, preferences));
        expect(layout.places).toHaveLength(end.length);
        expectAllInReach(
          layout,
          layout.places.flatMap(({ cards }) => cards),
        );
      }),
      RUNS,
    );
  });
});

test.each(GAMES)(
  '$id: no place lies over another, but for rows that overlap and foundations that only collect runs',
  ({ rules }) => {
    const position = dealPosition(rules, 1);
    fc.assert(
      fc.property(anySize, anyPreferences, (size, preferences) => {
        const { boxes } = arrange(rules, position, size, preferences);
        const isTucked = (at) => !rules.playsHome && position[at].kind === 'foundation';
        const overlaps = boxes.flatMap((box, at) =>
          boxes
            .slice(0, at)
            .filter(
              (other, under) =>
                overlapArea(box, other) > 0.01 &&
                !(isTucked(at) && isTucked(under)) &&
                !(position[at].spot && position[under].spot),
            ),
        );
        expect(overlaps).toEqual([]);
      }),
      RUNS,
    );
  },
);

/** The room that the table has on screens of 320x568, 390x780, 844x390, 820x1180 and 1280x800. */
const ROOMS = [
  [320, 449],
  [390, 661],
  [764, 390],
  [820, 1065],
  [1280, 685],
].map(([width, height]) => ({ width, height }));

const anyTallSize = fc
  .tuple(fc.integer({ min: 320, max: 1200 }), fc.integer({ min: 115, max: 220 }))
  .map(([width, percent]) => ({ width, height: Math.round((width * percent) / 100) }));

const isStockOrWaste = ({ place }) => place.kind === 'stock' || place.kind === 'waste';

describe.each(GAMES.filter(({ rules }) => rules.stock))('$id on a tall table', (game) => {
  const { rules } = game;

  test('the stock lies low on the side of the hand, stays there, and has no pile or notice over it', () => {
    fc.assert(
      fc.property(
        anyLine(game),
        anyTallSize,
        anyPreferences,
        fc.nat(50),
        ({ end }, size, wishes, percent) => {
          const { tray, boxes } = arrange(rules, dealPosition(rules, 1), size, wishes);
          const [stock] = boxes;
          expect(wishes.mirrored ? stock.x : size.width - stock.x - stock.width).toBeLessThan(
            size.width / 20,
          );
          expect(size.height - stock.y - stock.height).toBeLessThan(26);
          expect(tray.top).toBeGreaterThan(size.height * 0.7);

          // A notice may take up to half of what lies above the tray.
          const floor = tray.top * (1 - percent / 100);
          const taken = percent && size.height - floor;
          const layout = layOut(rules, end, arrange(rules, end, size, { ...wishes, taken }));
          expect(layout.boxes[0]).toMatchObject({ x: stock.x, y: stock.y, width: stock.width });
          for (const laid of layout.places)
            for (const { y, height } of laid.cards.map((card) => cardBox(layout, card))) {
              if (isStockOrWaste(laid)) expect(y).toBeGreaterThan(tray.top);
              else if (laid.place.kind === 'pile') expect(y + height).toBeLessThanOrEqual(floor);
            }
        },
      ),
      RUNS,
    );
  });
});

test('at 390 x 661 Klondike shows the faces of covered courts, and keeps the waste’s top card by the stock', () => {
  const { rules } = gameOf('klondike-3');
  const laidOut = (w) => {
    const position = tableOf(rules, { w, 7: `${'<2C> '.repeat(6)} KS QH JS TH` });
    return layOut(rules, position, arrange(rules, position, ROOMS[1]));
  };
  const [one, three] = ['5D', '3D 4D 5D'].map(laidOut);
  const { card, places } = one;
  expect(card.hasFigures).toBe(true);
  expect(places.at(-1).cards[6].strip).toBeGreaterThan(card.widestStrip + card.width * 0.4);
  const top = cardBox(one, places[1].cards[0]);
  expect(three.places[1].cards[2].x).toBeCloseTo(top.x);
  expect(places[0].box.x - top.x).toBeLessThan(card.width * 1.3);
  // A card that is let go in the tray has not been dropped on the pile above.
  expect(mostOverlapped(one, { ...top, x: top.x - 20 }, [...places.keys()]).place).toBe(1);
});

describe.each(['pyramid', 'tripeaks', 'golf'].map(gameOf))('$id', ({ rules }) => {
  const position = dealPosition(rules, 1);

  test.each(ROOMS)('at $width x $height every rank can be read, and the stock is near a thumb', (size) => {
    const layout = layOut(rules, position, arrange(rules, position, size));
    const [stock, waste] = layout.boxes;
    expect(layout.clearing.step).toBeGreaterThanOrEqual(Math.max(20, layout.card.indexHeight * 0.75));
    expect(
      Math.min(layout.card.height, stock.width, layout.clearing.draw?.height ?? 44),
    ).toBeGreaterThanOrEqual(44);
    if (size.width < size.height) expect(waste.y).toBeGreaterThan(size.height * 0.7);
    else if (size.height < 500) expect(waste.x).toBeLessThan(20);
    const [mirrored] = arrange(rules, position, size, { mirrored: true }).boxes;
    expect(mirrored.x + mirrored.width).toBeCloseTo(size.width - stock.x);
  });

  test('a press just under a free card means it, and one far from any means nothing', () => {
    const layout = layOut(rules, position, arrange(rules, position, ROOMS[1]));
    const [{ place, depth }] = freeCards(layout);
    const box = layout.boxes[place];
    const below = (pixels) => hitTest(layout, { x: box.x + box.width / 2, y: box.y + box.height + pixels });
    expect(below(20)).toEqual({ place, depth });
    expect(below(40)).toBeUndefined();
  });
});

describe.each(['russian', 'scorpion'].map(gameOf))('$id', ({ rules }) => {
  const laidOut = (cards, size, open) => {
    const position = tableOf(rules, { 7: cards });
    const layout = layOut(rules, position, arrange(rules, position, size), open && position.length - 1);
    return { layout, ...layout.places.at(-1) };
  };
  const shown = `${runOf('S')} ${runOf('H', 'K', '2')}`;

  test.each(ROOMS)('at $width x $height all of 25 face-up cards can be read, runs too', (size) => {
    const { layout, cards, folded } = laidOut(`${'<2C> '.repeat(6)} ${shown}`, size);
    expect([folded, cards.filter(({ strip }) => strip >= 13).length]).toEqual([false, 25]);
    expectAllInReach(layout, cards);
  });

  test.each(ROOMS)('at $width x $height a pile of the whole deck shrinks evenly, and opens out', (size) => {
    const deck = [...'CDHS'].map((suit) => runOf(suit)).join(' ');
    const closed = laidOut(deck, size).cards.slice(0, -1);
    expect(new Set(closed.map(({ strip }) => strip)).size).toBe(1);
    const { layout, cards } = laidOut(deck, size, true);
    expect(Math.min(...cards.map(({ strip }) => strip))).toBeGreaterThan(15);
    expectAllInReach(layout, cards);
  });
});

test.each(ROOMS)('at $width x $height a waste that is spread shows its last ten cards or more', (size) => {
  const { rules } = gameOf('forty-thieves');
  const position = tableOf(rules, { w: `${runOf('S')} ${runOf('H')} ${runOf('D')}` });
  const layout = layOut(rules, position, arrange(rules, position, size));
  const shown = layout.places[indexOf(position, 'w')].cards
    .slice(-10)
    .map((card) => visibleBox(layout, card));
  expect(Math.min(...shown.flatMap(({ width, height }) => [width, height]))).toBeGreaterThan(16.9);
});

const { rules } = gameOf('spider-4');
const BACKS = '<2C> '.repeat(5);
/** The room that the table has on screens of 320x568 and 568x320. */
const SMALLEST = [
  { width: 320, height: 449 },
  { width: 496, height: 320 },
];

describe.each(SMALLEST)('at $width x $height', (size) => {
  test.each([
    ['runs', '1', `${BACKS} ${runOf('S', 'K', '2')} ${runOf('H', 'K', '2')} ${runOf('D', 'K', '8')}`],
    ['no runs', '0', `${BACKS} ${'9S 8H '.repeat(15)}`],
  ])('a 35-card pile of %s folds, and opens out until every card can be read', (_, name, cards) => {
    const position = tableOf(rules, { [name]: cards });
    const index = indexOf(position, name);
    const closed = layOut(rules, position, arrange(rules, position, size));
    const opened = layOut(rules, position, closed, index);
    expect(closed.places[index]).toMatchObject({ folded: true, cards: { length: 35 } });
    expectAllInReach(closed, closed.places[index].cards);
    expectAllInReach(opened, opened.places[index].cards);
    expect(Math.min(...opened.places[index].cards.slice(5).map(({ strip }) => strip))).toBeGreaterThan(15);
  });

  test('folding spares the ends of runs', () => {
    const position = tableOf(rules, {
      1: `${BACKS} ${runOf('S', 'K', '2')} ${runOf('H', 'K', '2')} ${runOf('D', 'K', '8')}`,
    });
    const { cards } = layOut(rules, position, arrange(rules, position, size)).places[indexOf(position, '1')];
    const readable = cards.filter(({ strip }) => strip >= 13).map(({ card }) => card.rank);
    expect(readable).toEqual([13, 2, 13, 2, 13, 8]);
  });
});

test('the stock goes below the piles on a tall table and beside them on a low one', () => {
  const position = tableOf(rules, {});
  const [tall, low] = SMALLEST.map((size) => arrange(rules, position, size).boxes);
  expect(tall[0].y).toBeGreaterThan(tall.at(-1).y + tall.at(-1).height);
  // At the foot, where it cannot be taken for a pile.
  expect(low[0].y + low[0].height).toBeCloseTo(low.at(-1).y + low.at(-1).height, 0);
  expect(low[0].y).toBeGreaterThan(low[1].y);
});

test.each(GAMES)(
  '$id: each pile and full cell has its name on the table, clear of every index, unless hints name only cards',
  ({ id, rules }) =>
    fc.assert(
      fc.property(anyLine({ id, rules }), anySize, anyPreferences, ({ positions }, size, preferences) => {
        const position = positions.at(-1);
        const layout = layOut(rules, position, arrange(rules, position, size, preferences));
        const indices = layout.places
          .flatMap(({ cards }) => cards.filter(({ faceUp }) => faceUp))
          .map((card) => ({
            ...visibleBox(layout, card),
            height: Math.min(card.strip, layout.card.indexHeight),
          }));
        const named = position.filter(
          ({ kind, cards }) => !rules.clears && (kind === 'pile' || (kind === 'cell' && cards.length)),
        );
        const tags = nameTags(layout);
        expect(tags.map(({ text }) => text.at(-1).toLowerCase())).toEqual(named.map(({ name }) => name));
        for (const { x, y, radius } of tags) {
          const box = grown({ x, y, width: 0, height: 0 }, radius);
          expect(overlapArea(box, { x: 0, y: 0, ...size })).toBeCloseTo(4 * radius ** 2);
          expect(indices.filter((index) => overlapArea(index, box) > 0)).toEqual([]);
        }
      }),
      RUNS,
    ),
);
