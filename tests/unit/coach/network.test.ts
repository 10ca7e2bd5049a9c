import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Facts, NARROW, Network, ROWS, stepsInOne, upperLayers, WIDE } from '../../../src/coach/network';
import { chanceFrom, logOddsFrom } from '../../../src/coach/odds';
import { seeded } from '../../../src/coach/random';
import { freshWeights, Learner } from '../../../tools/coach/learner';

test('the coach’s own arithmetic agrees with the engine’s', () => {
  fc.assert(
    fc.property(fc.double({ min: -15, max: 15, noNaN: true }), (logOdds) => {
      expect(chanceFrom(logOdds)).toBeCloseTo(1 / (1 + Math.exp(-logOdds)), 9);
      expect(logOddsFrom(chanceFrom(logOdds))).toBeCloseTo(logOdds, 6);
    }),
  );
});

function factsOf(list, stage) {
  const facts = Object.assign(new Facts(), { stage });
  for (const fact of list) facts.add(fact);
  return facts;
}

test('weights that are packed three to a number give what they would one by one', () => {
  const random = seeded(1);
  const steps = Array.from({ length: ROWS + 20 * WIDE }, () => Math.round((random() - 0.5) * 600));
  const weights = Float64Array.from(steps, (step, at) => step / stepsInOne(at));
  const network = new Network(steps);
  fc.assert(
    fc.property(fc.array(fc.nat(19), { maxLength: 200, size: 'max' }), fc.nat(35), (list, stage) => {
      const wide = Float64Array.from({ length: WIDE }, (_, unit) =>
        list.reduce((sum, fact) => sum + weights[ROWS + fact * WIDE + unit], 0),
      );
      expect(network.logOdds(factsOf(list, stage))).toBe(
        upperLayers(weights, stage, wide, new Float64Array(NARROW)),
      );
    }),
  );
});

test('the trainer teaches what two facts mean only together', () => {
  const lessons = [
    [[0, 2], 0.9],
    [[0, 3], 0.2],
    [[1, 2], 0.2],
    [[1, 3], 0.9],
  ].map(([list, target]) => Object.assign(factsOf(list, 0), { target }));
  const weights = freshWeights(4, seeded(1));
  const learner = new Learner(weights.length);
  learner.beginRound(weights, 0.05);
  for (let round = 0; round < 1000; round++) for (const lesson of lessons) learner.learn(lesson);
  const network = new Network(learner.weights.map((weight, at) => Math.round(weight * stepsInOne(at))));
  for (const lesson of lessons) expect(chanceFrom(network.logOdds(lesson))).toBeCloseTo(lesson.target, 1);
});

test('a chance of nothing or of everything has log-odds that are large, and not endless', () => {
  expect([0, 1, 1.0000001].map(logOddsFrom).map(Math.round)).toEqual([-28, 28, 28]);
});
