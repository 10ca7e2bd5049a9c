import { expect, test } from 'vitest';
import { ReviewStore } from '../../../src/storage/review-store';
import { gameOf } from '../../support/games';
import { range } from '../../support/solving';
import { openTab } from '../../support/storage';

test('the notes on the last hundred games are kept', async () => {
  const store = new ReviewStore(openTab().database);
  const notes = [{ at: 0, verdict: 'unknown', line: [], optimal: false, done: true }];
  const reviewed = (deal, moves = ['s']) => ({ game: gameOf('spider-1'), deal, moves });
  for (const deal of range(1, 101)) await store.put(reviewed(deal), notes, deal);
  const read = await Promise.all([reviewed(1), reviewed(2), reviewed(2, [])].map((one) => store.get(one)));
  expect(read).toEqual([[], notes, []]);
});
