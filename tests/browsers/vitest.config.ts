import { defineConfig } from 'vitest/config';

export default defineConfig({ test: { include: ['tests/browsers/*.test.ts'], testTimeout: 300_000 } });
