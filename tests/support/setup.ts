import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

fc.configureGlobal({ seed: 617, numRuns: 40 });

// Files share a process, so each leaves it as it found it.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
  vi.resetModules();
});
