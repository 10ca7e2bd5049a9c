import { expect, test } from 'vitest';
import { moveCursor, settleCursor } from '../../../src/table/input/cursor';
import { arrange } from '../../../src/table/layout/arrange';
import { layOut } from '../../../src/table/layout/layout';
import { gameOf, indexOf, tableOf } from '../../support/games';

test.each([
  ['Right', '22 24 21 w s 22'],
  ['Left', '22 s w 21 24 22'],
  ['Up', '22 16 11 11'],
  ['Down', '11 16 22 s s'],
])('in Pyramid, %s leads through %s, and never to a cleared spot', (key, path) => {
  const { rules } = gameOf('pyramid');
  const position = tableOf(rules, { s: '9D', 11: '2C', 16: '3C', 21: '4C', 22: '5C', 24: '6C' });
  const layout = layOut(rules, position, arrange(rules, position, { width: 390, height: 660 }));
  const [first, ...rest] = path.split(' ');
  let cursor = settleCursor(layout, { place: indexOf(position, first), depth: 0 });
  const visited = rest.map(
    () => position[(cursor = moveCursor(layout, cursor, `Arrow${key}`, [])).place].name,
  );
  expect(visited).toEqual(rest);
  expect(position[settleCursor(layout, { place: indexOf(position, '28') }).place].name).toBe('21');
});

test.each([
  ['Right', 660, '6 7 w s 1'],
  ['Down', 660, '3 w w'],
  ['Up', 660, 's 1 1'],
  ['Right', 300, '6 7 s w 1'],
  ['Up', 300, '3 s s'],
])('in Klondike, %s on a table %i high follows the places as they lie: %s', (key, height, path) => {
  const { rules } = gameOf('klondike-1');
  const position = tableOf(rules, {});
  const layout = layOut(rules, position, arrange(rules, position, { width: 390, height }));
  const [first, ...rest] = path.split(' ');
  let cursor = { place: indexOf(position, first) };
  expect(
    rest.map(() => position[(cursor = moveCursor(layout, cursor, `Arrow${key}`, [])).place].name),
  ).toEqual(rest);
});
