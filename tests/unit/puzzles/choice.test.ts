import { expect, test } from 'vitest';
import { t } from '../../../src/i18n/t';
import { faultIn, goalsOf, nearestChoice } from '../../../src/puzzles/choice';
import { loadShipped } from '../../../src/puzzles/shipped';

const SHIPPED = await loadShipped();

test('a game offers the goals that it has, and each goal has a name', () => {
  expect(goalsOf(SHIPPED, 'freecell')).toEqual(['empty-pile', 'only-move']);
  expect(goalsOf(SHIPPED, 'all').sort()).toEqual(Object.keys(t.train.goalName).sort());
});

test.each([
  ['pyramid', 'win', undefined, 'pyramid win'],
  ['all', 'turn-card', undefined, 'all turn-card'],
  ['freecell', 'win', 'pair', 'freecell all'],
  ['freecell', 'best-move', 'goal', 'freecell all'],
  ['golf', 'win', 'game', 'all all'],
])('%s with %s has the fault %s, and comes to %s', (game, goal, fault, nearest) => {
  expect(faultIn(SHIPPED, { game, goal })).toBe(fault);
  expect(Object.values(nearestChoice(SHIPPED, { game, goal })).join(' ')).toBe(nearest);
});
