import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { walkOffline } from '../e2e/support/offline-walk';
import { createRoom, joinRoom, players } from '../e2e/support/race';
import { expect, serve, test } from '../e2e/support/site';
import { open, table } from '../e2e/support/table';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));

// As in a user's own shell, with nothing that `npm run` has added for this project.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_prefix|prefix))|INIT_CWD$)/.test(name),
  ),
);
const run = (cwd, [command, ...args], { input, settings } = {}) =>
  execFileSync(command, args, { cwd, env: { ...env, ...settings }, input, encoding: 'utf8', stdio: 'pipe' });

/** A repository with the files as they are now, committed or not, and nothing installed or built. */
function freshRepository(folder) {
  const files = run('.', ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  run(folder, ['git', 'init', '-q']);
  run(folder, ['git', 'add', '-A']);
  run(folder, ['git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Test']);
  return folder;
}

const OWNERS_SETTINGS = {
  BASE_PATH: '/games/solitaire',
  SITE_URL: 'https://example.org',
  CONTACT_URL: 'https://example.org/help',
};

// An install from git builds the site anyway, so it is also the build for a sub-path.
const SOURCES = [
  ['a git URL, for a sub-path', (folder) => `git+${pathToFileURL(freshRepository(folder))}`, OWNERS_SETTINGS],
  [
    'npm pack’s tarball',
    (folder) => join(folder, run('.', ['npm', 'pack', '--silent', '--pack-destination', folder]).trim()),
  ],
];

async function expectOwnersAddresses(request, site) {
  const fetched = (file) => request.get(site + file);
  expect(await (await fetched('')).text()).toContain(
    '"https://example.org/games/solitaire/pictures/share.jpg"',
  );
  expect(await (await fetched('contact.json')).json()).toEqual({ contact: OWNERS_SETTINGS.CONTACT_URL });
  expect((await (await fetched('manifest.webmanifest')).json()).shortcuts[0].url).toBe(
    '/games/solitaire/daily/',
  );
}

test.use({ courtFigures: true, dealsAhead: true });

let scratch;
test.beforeEach(() => (scratch = mkdtempSync(join(tmpdir(), 'spidercells-'))));
test.afterEach(() => rmSync(scratch, { recursive: true }));

for (const [name, sourceIn, settings] of SOURCES) {
  test(`installed from ${name}, it serves the game with races, and its commands work`, async ({
    page,
    newDevice,
  }) => {
    const [source, folder] = [join(scratch, 'source'), join(scratch, 'empty')];
    mkdirSync(source);
    mkdirSync(folder);
    run(folder, ['npm', 'install', '--prefix', '.', '--no-audit', '--no-fund', sourceIn(source)], {
      settings,
    });
    rmSync(source, { recursive: true });
    const tools = ['astro', 'vite', 'esbuild', 'tsx', 'typescript', 'sharp'];
    expect(tools.filter((tool) => existsSync(join(folder, 'node_modules', tool)))).toEqual([]);

    const spidercells = (words, input) =>
      run(folder, ['npx', '--no-install', 'spidercells', ...words.split(' ')], { input });
    expect(spidercells('--version')).toBe(`${version}\n`);
    expect(spidercells('deal spidercells 1')).toContain('1: JD KD 2S 4C 3S 6D 6S');
    const { moves } = JSON.parse(spidercells('solve freecell 617 --json'));
    expect(spidercells('verify freecell 617', moves)).toMatch(/^Won in/);

    // In a process group of its own, so that the server ends with npx.
    const server = spawn('npx', ['--no-install', 'spidercells'], {
      cwd: folder,
      env: { ...env, PORT: '0' },
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const said = String(await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]));
      expect(said).toContain('SpiderCells is at');
      const [site] = said.match(/http:\S+/);
      await open(page, `${site}?deal=1`);
      await page.keyboard.type('1ah');
      await expect(table(page)).toHaveAttribute('data-hint');
      await joinRoom(await newDevice(), 'Bo', await createRoom(page, 'Ann', site));
      await expect(players(page)).toHaveCount(2);
    } finally {
      if (server.exitCode === null) process.kill(-server.pid);
    }
    if (!settings) return;

    const site = await serve(join(folder, 'node_modules/spidercells/dist'));
    await expectOwnersAddresses(page.request, site.url);
    await walkOffline(await newDevice({ serviceWorkers: 'allow' }), site);
  });
}
