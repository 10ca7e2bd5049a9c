import { expect, onTestFinished, test, vi } from 'vitest';
import { pacedNow } from '../../../src/table/look';

test('the animations’ clock changes its pace without a jump', () => {
  let [speed, now] = ['speed-fast', 300_000];
  vi.stubGlobal('document', { documentElement: { classList: { contains: (name) => name === speed } } });
  vi.stubGlobal('performance', { now: () => now });
  onTestFinished(() => vi.unstubAllGlobals());
  const before = pacedNow();
  [speed, now] = ['speed-slow', now + 100];
  expect(pacedNow() - before).toBe(50);
});
