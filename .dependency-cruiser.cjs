const LOGIC = ['core', 'games', 'play'];
const WITHOUT_DOM = [
  ...LOGIC,
  'hints',
  'review',
  'daily',
  'stats',
  'puzzles',
  'race',
  'relay',
  'sync',
  'storage',
  'i18n',
];

/** What each folder of src/ may import besides itself. docs/architecture.md gives the reasons. */
const MAY_IMPORT = {
  core: [],
  games: ['core'],
  solver: ['core', 'games'],
  coach: ['core', 'games', 'solver'],
  play: ['core', 'games'],
  hints: LOGIC,
  review: [...LOGIC, 'hints'],
  daily: LOGIC,
  stats: [...LOGIC, 'hints', 'daily', 'puzzles'],
  puzzles: LOGIC,
  relay: [],
  race: [...LOGIC, 'relay'],
  sync: [...LOGIC, 'relay'],
  storage: LOGIC,
  i18n: ['core'],
  table: ['core', 'i18n'],
  'ui/kit': ['i18n'],
  'ui/shell': [...LOGIC, 'sync', 'storage', 'i18n', 'build', 'ui/kit'],
  'ui/board': [...LOGIC, 'i18n', 'table', 'ui/kit', 'ui/shell'],
  'ui/features': [...WITHOUT_DOM, 'ui/kit', 'ui/shell'],
  cli: [...WITHOUT_DOM, 'solver', 'coach'],
  build: ['core', 'games', 'i18n'],
  'service-worker': ['i18n'],
};

const SHARED_UI = ['ui/kit', 'ui/shell', 'ui/board', 'ui/features'];

const folders = (names) => `^src/(${names.join('|')})/`;

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([folder, allowed]) =>
      rule(
        `imports-of-${folder}`,
        { path: folders([folder]) },
        {
          path: '^src/',
          pathNot: [
            folders([folder, ...allowed]),
            ...(folder === 'ui/features' ? ['^src/(solver|coach)/worker'] : []),
          ],
        },
      ),
    ),
    // Any other folder of ui/ is a screen, and $1 stands for its name.
    rule(
      'imports-of-a-screen',
      { path: '^src/ui/([^/]+)/', pathNot: folders(SHARED_UI) },
      {
        path: '^src/',
        pathNot: [folders(['ui/$1', ...SHARED_UI, ...WITHOUT_DOM]), '^src/table/draw/illustration'],
      },
    ),
    rule(
      'imports-of-a-page',
      { path: '^src/pages/.*\\.astro' },
      { path: '^src/', pathNot: '^src/(ui/|build/routes)' },
    ),
    // These routes make files at build time, such as the icons.
    rule(
      'imports-of-a-file-route',
      { path: '^src/pages/', pathNot: '\\.astro' },
      { path: '^src/', pathNot: folders(['build', ...WITHOUT_DOM]) },
    ),
    rule(
      'unlisted-folder',
      {
        path: '^src/',
        pathNot: [folders([...Object.keys(MAY_IMPORT), 'ui/[^/]+', 'pages']), '^src/middleware'],
      },
      {},
    ),
    rule('core-stands-alone', { path: '^src/core/', pathNot: '^src/core/text' }, { pathNot: '^src/core/' }),
    rule('no-cycles', {}, { circular: true }),
    rule('no-missing-file', {}, { couldNotResolve: true, path: '^\\.' }),
  ],
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
