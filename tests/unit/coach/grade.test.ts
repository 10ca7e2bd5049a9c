import { expect, test } from 'vitest';
import { answer } from '../../../src/coach/answer';
import { COACHES } from '../../../src/coach/coaches';
import { atOnce } from '../../../src/solver/solve';
import { COACHED } from '../../support/coaching';
import { poolOf, gameOf } from '../../support/games';

test.each([
  ['spider-2', 93],
  ['klondike-3', 186],
])('%s deal %i looks easy, but the hints lose it, so it is not Easy', (id, deal) => {
  expect(atOnce(answer(COACHES, gameOf(id), { kind: 'grade', deal }))).toBe(1);
  expect(poolOf(gameOf(id), 0)).not.toContain(deal);
});

test.each(COACHED)('$id has been measured, so that a deal can have any of its grades', ({ id, grades }) => {
  expect(COACHES[id].measures.bars).toHaveLength(grades.length - 1);
});
