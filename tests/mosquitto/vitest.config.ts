import { defineConfig } from 'vitest/config';

export default defineConfig({
  // One test builds the site, which takes minutes on a busy machine.
  test: { include: ['tests/mosquitto/*.test.ts'], testTimeout: 900_000, fileParallelism: false },
});
