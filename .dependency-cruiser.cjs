/** What each folder of src/ may import besides itself. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  core: [],
  games: ['core'],
  play: ['core', 'games'],
  review: ['core', 'games'],
  solver: ['core', 'games', 'review'],
  daily: ['core', 'games', 'play'],
  stats: ['core', 'games', 'play'],
  race: ['core', 'games'],
  table: ['core'],
  storage: ['core', 'games', 'play', 'review'],
  app: ['core', 'games', 'play', 'solver', 'daily', 'stats', 'race', 'review', 'table', 'storage'],
  build: [],
  styles: [],
  pages: ['core', 'games', 'race', 'app', 'build', 'components', 'layouts', 'styles'],
  layouts: ['core', 'games', 'app', 'components', 'styles'],
  components: ['core', 'games', 'stats', 'storage', 'app', 'styles'],
  cli: ['core', 'games', 'play', 'solver', 'daily', 'race'],
  'service-worker': [],
};

const folders = (names) => `^src/(${names.join('|')})/`;

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
      name: `imports-of-${folder}`,
      severity: 'error',
      from: { path: folders([folder]) },
      to: { path: '^src/', pathNot: folders([folder, ...allowed]) },
    })),
    {
      name: 'unlisted-folder',
      severity: 'error',
      from: { path: '^src/', pathNot: folders(Object.keys(MAY_IMPORT)) },
      to: {},
    },
    {
      name: 'core-stands-alone',
      severity: 'error',
      from: { path: '^src/core/', pathNot: '^src/core/text' },
      to: { pathNot: '^src/core/' },
    },
    {
      name: 'solver-only-through-its-worker',
      severity: 'error',
      from: { path: '^src/app/' },
      to: { path: '^src/solver/', pathNot: '^src/solver/question' },
    },
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
