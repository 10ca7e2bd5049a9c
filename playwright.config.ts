import { defineConfig } from '@playwright/test';
import { quickestBrowser } from './scripts/browser.js';
import { THOROUGH } from './tests/support/thorough';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: true,
  ...(!THOROUGH && { grepInvert: /@thorough/ }),
  maxFailures: 4,
  workers: 2,
  reporter: 'dot',
  timeout: THOROUGH ? 600_000 : 180_000,
  use: {
    viewport: { width: 1000, height: 640 },
    // Frames drawn in software are most of a test's time. Tests that need motion turn it on.
    reducedMotion: 'reduce',
    // Only the tests of offline use and updates need the worker, and they allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: await quickestBrowser(),
      args: [
        '--disable-background-networking',
        '--disable-component-update',
        '--disable-sync',
        '--disable-quic',
        // Fewer processes, and no graphics card to imitate.
        '--disable-gpu',
        '--disable-software-rasterizer',
        '--in-process-gpu',
        '--enable-features=NetworkServiceInProcess2',
      ],
    },
  },
});
