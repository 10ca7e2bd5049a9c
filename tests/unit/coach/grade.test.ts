import { expect, test } from 'vitest';
import { answer } from '../../../src/coach/answer';
import { COACHES, coachFor } from '../../../src/coach/coaches';
import { easeOf } from '../../../src/coach/grade';
import { dealPosition } from '../../../src/core/deal';
import { atOnce } from '../../../src/solver/solve';
import { COACHED } from '../../support/coaching';
import { poolOf, gameOf } from '../../support/games';

test('draw-3 deal 112 looks easy, but the hints lose it, so it is not Easy', () => {
  const game = gameOf('klondike-3');
  const ease = atOnce(easeOf(coachFor(game), dealPosition(game.rules, 112)));
  expect(ease).toBeGreaterThanOrEqual(COACHES[game.id].measures.bars[0]);
  expect(atOnce(answer(COACHES, game, { kind: 'grade', deal: 112 }))).toBe(1);
  expect(poolOf(game, 1)).toContain(112);
});

test.each(COACHED)('$id has been measured, so that a deal can have any of its grades', ({ id, grades }) => {
  expect(COACHES[id].measures.bars).toHaveLength(grades.length - 1);
});
