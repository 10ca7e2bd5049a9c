// Plain JavaScript with no dependencies, because it runs on a fresh clone before anything is installed.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const CATALOGUES = join(ROOT, 'src/i18n');
const MESSAGE_COMPILER = 'scripts/messages.js';
const MESSAGES_STAMP = join(CATALOGUES, 'compiled', '.id');

const BUILD_INPUTS = [
  'src',
  'public',
  'astro.config.mjs',
  'package.json',
  'package-lock.json',
  MESSAGE_COMPILER,
];
const BUILD_SETTINGS = ['BASE_PATH', 'RACE_BROKER', 'SITE_URL', 'CONTACT_URL'];
const BUILD_STAMP = join(ROOT, 'dist', '.build-id');

/**
 * Runs a shell command with the project's tools on the path, and exits if it fails.
 * @param {string} command
 * @param {'inherit' | 2} output 2 sends it to standard error, which keeps a command's own output clean.
 * @returns {void}
 */
export function run(command, output = 'inherit') {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, {
    cwd: ROOT,
    env,
    shell: true,
    stdio: ['ignore', output, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a shell command on another core while the script goes on. The script ends after it, and fails if it does.
 * @param {string} command
 * @returns {void}
 */
export function runMeanwhile(command) {
  spawn(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).on('exit', (status) => {
    if (status !== 0) process.exitCode = status ?? 1;
  });
}

/**
 * @param {string} folder
 * @returns {{ version?: string, dependencies?: object, devDependencies?: object }}
 */
export function packageIn(folder) {
  const file = join(ROOT, folder, 'package.json');
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

/** @returns {void} */
export function ensureInstalled() {
  const { dependencies, devDependencies } = packageIn('.');
  const pinned = Object.entries({ ...dependencies, ...devDependencies });
  // npm writes this file last, so an interrupted install does not pass for a whole one.
  const finished = existsSync(join(ROOT, 'node_modules', '.package-lock.json'));
  if (finished && pinned.every(([name, version]) => packageIn(`node_modules/${name}`).version === version))
    return;
  console.error('Installing packages…');
  // An outer npm passes its own flags down through the environment, and `prepare` would lead back here.
  run('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --no-audit --no-fund', 2);
}

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path))
    .filter((name) => name !== 'compiled')
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * @param {readonly string[]} paths
 * @param {string} settings
 * @returns {string}
 */
function hashOf(paths, settings = '') {
  const hash = createHash('sha256').update(settings);
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(ROOT, file)));
  return hash.digest('hex');
}

/**
 * @param {string} stamp
 * @param {string} id
 * @returns {boolean}
 */
const isStale = (stamp, id) => !existsSync(stamp) || readFileSync(stamp, 'utf8') !== id;

/**
 * Compiles the catalogues of messages if they have changed. The source does not run without that.
 * @returns {Promise<void>}
 */
export async function ensureMessages() {
  const files = readdirSync(CATALOGUES).filter((name) => name.endsWith('.yaml'));
  const families = filesUnder('src/games').filter((file) => basename(file) === 'words.yaml');
  const id = hashOf([
    MESSAGE_COMPILER,
    'scripts/family-words.js',
    ...families,
    'scripts/check-translation.js',
    'src/i18n/formats.ts',
    'package.json',
    ...files.map((name) => `src/i18n/${name}`),
  ]);
  if (!isStale(MESSAGES_STAMP, id)) return;
  const { compileCatalogues } = await import('./messages.js');
  const { writeGameIds } = await import('./family-words.js');
  const words = families.map((file) => join(ROOT, file));
  compileCatalogues(
    CATALOGUES,
    files.map((name) => basename(name, '.yaml')),
    words,
  );
  writeGameIds(join(ROOT, 'src/games/compiled'), words);
  writeFileSync(MESSAGES_STAMP, id);
}

/** @returns {string} */
const buildId = () => hashOf(BUILD_INPUTS, BUILD_SETTINGS.map((name) => process.env[name]).join());

/** @returns {void} */
export function build() {
  const id = buildId();
  // The About page shows it beside the version.
  process.env['BUILD_ID'] = id;
  console.error('Building the site…');
  run('npx astro build --silent', 2);
  writeFileSync(BUILD_STAMP, id);
}

/** @returns {void} */
export function ensureBuilt() {
  if (isStale(BUILD_STAMP, buildId())) build();
}
