import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['tests/mosquitto/*.test.ts'], testTimeout: 120_000, fileParallelism: false },
});
