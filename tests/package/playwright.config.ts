import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';

// Each of these installs or builds, which is too slow for `npm test`.
export default defineConfig(config, {
  testDir: '.',
  outputDir: '../../test-results/package',
  timeout: 900_000,
});
