import { defineConfig } from '@playwright/test';
import { quickestBrowser } from './scripts/browser.js';

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: true,
  maxFailures: 4,
  workers: 2,
  reporter: 'list',
  timeout: process.env['THOROUGH'] ? 600_000 : 120_000,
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
      ],
    },
  },
});
