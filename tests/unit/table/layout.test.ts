import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arrange } from '../../../src/table/layout/arrange';
import { grown, overlapArea } from '../../../src/table/layout/geometry';
import { hitTest } from '../../../src/table/layout/hit';
import { cardBox, layOut, visibleBox } from '../../../src/table/layout/layout';
import { nameTags } from '../../../src/table/layout/name-tags';
import { GAMES } from '../../../src/games/catalogue';
import { anyLine } from '../../support/arbitraries';
import { gameOf, indexOf, runOf, tableOf } from '../../support/games';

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
        const layout = layOut(game.rules, end, arrange(end, size, preferences));
        expect(layout.places).toHaveLength(end.length);
        expectAllInReach(
          layout,
          layout.places.flatMap(({ cards }) => cards),
        );
      }),
    );
  });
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
    const closed = layOut(rules, position, arrange(position, size));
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
    const { cards } = layOut(rules, position, arrange(position, size)).places[indexOf(position, '1')];
    const readable = cards.filter(({ strip }) => strip >= 13).map(({ card }) => card.rank);
    expect(readable).toEqual([13, 2, 13, 2, 13, 8]);
  });
});

test('the stock goes above the piles on a tall table and beside them on a low one', () => {
  const position = tableOf(rules, {});
  const [tall, low] = SMALLEST.map((size) => arrange(position, size).boxes);
  expect(tall[0].y + tall[0].height).toBeLessThan(tall.at(-1).y);
  // At the foot, where it cannot be taken for a pile.
  expect(low[0].y + low[0].height).toBeCloseTo(low.at(-1).y + low.at(-1).height, 0);
  expect(low[0].y).toBeGreaterThan(low[1].y);
});

test.each(GAMES)(
  '$id: each pile and full cell has its name on the table, clear of every index',
  ({ id, rules }) =>
    fc.assert(
      fc.property(anyLine({ id, rules }), anySize, anyPreferences, ({ positions }, size, preferences) => {
        const position = positions.at(-1);
        const layout = layOut(rules, position, arrange(position, size, preferences));
        const indices = layout.places
          .flatMap(({ cards }) => cards.filter(({ faceUp }) => faceUp))
          .map((card) => ({
            ...visibleBox(layout, card),
            height: Math.min(card.strip, layout.card.indexHeight),
          }));
        const named = position.filter(
          ({ kind, cards }) => kind === 'pile' || (kind === 'cell' && cards.length),
        );
        const tags = nameTags(layout);
        expect(tags.map(({ text }) => text.at(-1).toLowerCase())).toEqual(named.map(({ name }) => name));
        for (const { x, y, radius } of tags) {
          const box = grown({ x, y, width: 0, height: 0 }, radius);
          expect(overlapArea(box, { x: 0, y: 0, ...size })).toBeCloseTo(4 * radius ** 2);
          expect(indices.filter((index) => overlapArea(index, box) > 0)).toEqual([]);
        }
      }),
      { numRuns: 40 },
    ),
);
