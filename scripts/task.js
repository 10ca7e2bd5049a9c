// The npm scripts. Each installs what it lacks, so that any of them works on a fresh clone.
import { bundleCommands } from './bundle.js';
import { checkImports } from './check-imports.js';
import { build, ensureBuilt, ensureInstalled, ensureMessages, run, runMeanwhile } from './setup.js';
import { checkStyles } from './check-styles.js';

const [task = '', ...args] = process.argv.slice(2);
const passedOn = args.map((arg) => JSON.stringify(arg)).join(' ');

/** @type {Record<string, () => void | Promise<void>>} */
const TASKS = {
  build,
  // Every task compiles the messages first, so this one has nothing more to do.
  messages: () => undefined,
  dev: () => {
    run(`npx astro dev ${passedOn}`);
  },
  lint: async () => {
    run('npx astro sync --silent');
    runMeanwhile('npx eslint . --max-warnings 0');
    run('npx prettier --check .');
    run('npx astro check --minimumFailingSeverity warning');
    run('npx tsc -p tsconfig.pure.json');
    run('npx tsc -p src/service-worker');
    checkImports();
    await checkStyles();
  },
  test: () => {
    ensureBuilt();
    // Together, so that a core is not idle while a test waits.
    runMeanwhile('npx vitest run --reporter=dot');
    runMeanwhile('npx playwright test');
  },
  browsers: () => {
    ensureBuilt();
    run(`npx vitest run --config tests/browsers/vitest.config.ts ${passedOn}`);
  },
  themes: () => {
    ensureBuilt();
    process.env['THOROUGH'] = '1';
    run('npx playwright test --grep @axe');
  },
  package: () => {
    run(`npx playwright test --config tests/package ${passedOn}`);
  },
  mosquitto: () => {
    run('npx vitest run --config tests/mosquitto/vitest.config.ts');
  },
  bench: () => {
    ensureBuilt();
    run(`npx tsx tools/bench/main.ts ${passedOn}`);
  },
  dailies: () => {
    run(`npx tsx tools/deals/make-dailies.ts ${passedOn}`);
  },
  figures: () => {
    run(`npx tsx tools/deals/make-figures.ts ${passedOn}`);
  },
  pictures: () => {
    ensureBuilt();
    run('npx tsx tools/pictures.ts');
  },
  // npm runs this before it packs the project, and when it installs it from git.
  prepare: async () => {
    ensureBuilt();
    await bundleCommands();
  },
  coach: () => {
    run(`npx tsx tools/coach/train.ts ${passedOn}`);
  },
  tune: () => {
    run(`npx tsx tools/tune/main.ts ${passedOn}`);
  },
  puzzles: () => {
    run('npx tsx tools/puzzles/main.ts');
  },
  pools: () => {
    run(`npx tsx tools/deals/make-pools.ts ${passedOn}`);
  },
};

const chosen = TASKS[task];
if (!chosen) throw new Error(`There is no task "${task}".`);
ensureInstalled();
await ensureMessages();
await chosen();
