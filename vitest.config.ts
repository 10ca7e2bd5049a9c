import { defineConfig } from 'vitest/config';

/** These open sockets or replace a module, so each file gets a process of its own. */
const APART = 'tests/unit/{cli,race,sync}/**/*.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/setup.ts'],
    testTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: 'together',
          include: ['tests/unit/**/*.test.ts'],
          exclude: [APART],
          isolate: false,
          // Node loads the rules and the searches once, and runs them faster than through Vitest's wrapped imports.
          execArgv: ['--import', 'tsx'],
          server: { deps: { external: [/\/src\/(core|games|solver|coach)\//] } },
        },
      },
      { extends: true, test: { name: 'apart', include: [APART] } },
    ],
  },
});
