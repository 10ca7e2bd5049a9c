import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damageBetween } from '../../../src/table/draw/damage';
import { contains } from '../../../src/table/layout/geometry';

const strokes = [...'0123456789'].map((key) => ({
  key,
  box: { x: Number(key) * 2, y: 0, width: 3, height: 1 },
}));

test('outside the damage, each point has the same strokes over it, in the same order', () =>
  fc.assert(
    fc.property(fc.shuffledSubarray(strokes), fc.shuffledSubarray(strokes), (before, after) => {
      const damage = damageBetween(before, after);
      for (let x = 0; x < 22; x++) {
        const over = (frame) => frame.filter(({ box }) => contains(box, { x, y: 0 }));
        if (!damage.some((part) => contains(part, { x, y: 0 }))) expect(over(after)).toEqual(over(before));
      }
    }),
    { numRuns: 300 },
  ));

test('an unchanged frame has no damage, and a removed stroke has only its own', () => {
  expect(damageBetween(strokes, [...strokes])).toEqual([]);
  expect(damageBetween(strokes, strokes.toSpliced(4, 1))).toEqual([strokes[4].box]);
});
