import { expect, test } from 'vitest';
import { landMove } from '../../../src/core/moves';
import { Motion } from '../../../src/table/draw/motion';
import { arrange } from '../../../src/table/layout/arrange';
import { layOut } from '../../../src/table/layout/layout';
import { gameOf, lineOf, runOf, tableOf } from '../../support/games';

const { rules } = gameOf('spider-1');
const start = tableOf(rules, { 1: runOf('S', 'K', '2'), 2: '<5S> AS' });
const { moves, end } = lineOf(rules, start, '21');
const [before, landed, after] = [start, landMove(rules, start, moves[0]), end].map((position) =>
  layOut(rules, position, arrange(rules, start, { width: 1280, height: 680 })),
);
const cardOf = (layout, rank) =>
  layout.places.flatMap(({ cards }) => cards).find(({ card }) => card.rank === rank);
const poseOf = (motion, now, id) => motion.poses(now).find(({ laid }) => laid.card.id === id);
const ace = cardOf(before, 1).card.id;

test('a card travels, the one under it turns, and then the finished run leaves', () => {
  const motion = new Motion();
  motion.jumpTo(before);
  motion.moveTo(landed, 0, after);
  expect(poseOf(motion, 110, ace).x).toBeGreaterThan(cardOf(landed, 1).x);
  expect(poseOf(motion, 110, ace).x).toBeLessThan(cardOf(before, 1).x);
  expect(poseOf(motion, 110, ace - 1).turn).toBeCloseTo(0.5);
  expect(poseOf(motion, 220, ace).x).toBe(cardOf(landed, 1).x);
  expect(motion.isMoving(220)).toBe(true);
  expect(poseOf(motion, 1000, ace).x).toBe(cardOf(after, 1).x);
  expect(motion.isMoving(1000)).toBe(false);
});

test('a card that is redirected in flight goes on from where it is', () => {
  const motion = new Motion();
  motion.jumpTo(before);
  motion.moveTo(landed, 0, after);
  const { x, y } = poseOf(motion, 50, ace);
  motion.moveTo(before, 50);
  expect(poseOf(motion, 50, ace)).toMatchObject({ x, y });
  expect(poseOf(motion, 1000, ace)).toMatchObject({ x: cardOf(before, 1).x, resting: true });
});
