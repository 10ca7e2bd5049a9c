import { afterEach, expect, test, vi } from 'vitest';
import { StuckWatch } from '../../../src/play/stuck-watch';
import { coachsGame } from '../../support/coaching';
import { gameOf, lineOf } from '../../support/games';

afterEach(() => vi.useRealTimers());

test('tapping the stock neither puts off the word "stuck" nor takes it back', () => {
  const { rules } = gameOf('klondike-1');
  // It takes about 80 slices to see that this is stuck.
  const lost = coachsGame('klondike-1', 8);
  const taps = lineOf(rules, lost.positions.at(-1), Array(30).fill('s'));
  const watch = new StuckWatch();
  vi.useFakeTimers();
  const said = taps.positions.map((_, made) => {
    watch.check(rules, {
      moves: [...lost.moves, ...taps.moves.slice(0, made)],
      positions: [...lost.positions, ...taps.positions.slice(1, made + 1)],
    });
    for (let slice = 0; slice < 5; slice++) vi.advanceTimersToNextTimer();
    return Number(watch.isStuck.value);
  });
  expect(said.join('')).toMatch(/^0+1+$/);
});
