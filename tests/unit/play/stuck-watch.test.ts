import { afterEach, expect, test, vi } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { StuckWatch } from '../../../src/play/stuck-watch';
import { gameOf, lineOf } from '../../support/games';

afterEach(() => vi.useRealTimers());

test('tapping the stock neither puts off the word "stuck" nor takes it back', () => {
  const { rules } = gameOf('klondike-1');
  // It takes about 80 slices to see that this is stuck.
  const lost = lineOf(
    rules,
    dealPosition(rules, 8),
    '2h 12 74 s s s s wh s s s s s s wh s s wh s s s s s wh s s s wh s s w1 61 w7 s s w1 s s s s s s s s s w7 s w2 67 s s wh 2h s s s s s w6 76 w7 s s w1 s s s s s s s s wh 61 s w6 26 s w7 s s s s s w7 47 47 4h 37 63 h7h 65 6h',
  );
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
