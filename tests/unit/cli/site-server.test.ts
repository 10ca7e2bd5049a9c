import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { createSiteServer } from '../../../src/cli/site-server';

const SCRIPT = 'console.log(1);\n'.repeat(200);
const folder = mkdtempSync(join(tmpdir(), 'spidercells-'));
for (const [name, text] of Object.entries({
  'secret.txt': 'secret',
  'site-other/secret.txt': 'secret',
  'site/.hidden': 'secret',
  'site/manifest.webmanifest': '{"scope":"/play/"}',
  'site/race.json': '{"broker":null}',
  'site/404.html': 'not found',
  'site/index.html': 'home',
  'site/spider/index.html': 'spider',
  'site/sw.js': SCRIPT,
  'site/_astro/table.a1B2.js': SCRIPT,
})) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}
symlinkSync(join(folder, 'site-other'), join(folder, 'site/out'), 'junction');

const { server, stop } = await createSiteServer(join(folder, 'site'));
await once(server.listen(0, '127.0.0.1'), 'listening');
afterAll(() => stop().then(() => rmSync(folder, { recursive: true })));

/** The path goes as it is written, where `fetch` would tidy it. */
async function ask(path, headers = {}) {
  const [response] = await once(
    get({ host: '127.0.0.1', port: server.address().port, path, headers }),
    'response',
  );
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}

test.each([
  '/play/nothing/',
  '/play/../secret.txt',
  '/play/%2e%2e/secret.txt',
  '/play/..%2fsite-other/secret.txt',
  '/play/..\\secret.txt',
  '/play/out/secret.txt',
  '/play/.hidden',
  '/play/%',
  '/play/%00',
  '/play//',
  '/play/_astro/',
  '/play/_astro/gone.js',
  '/play/sw.js/',
  '/play/sw.js/x',
  `/play/${'a'.repeat(3000)}!`,
  '//',
  '/sw.js',
])('odd path %# gets the 404 page, which is not cached', async (path) => {
  const { status, headers, body } = await ask(path);
  expect([status, String(body), headers['cache-control']]).toEqual([404, 'not found', 'no-cache']);
});

test('no path leads out of the folder, or breaks the server', () => {
  const part = fc.constantFrom(
    '/',
    '/',
    '..',
    '.',
    '%2e',
    '%2f',
    '%5c',
    '\\',
    '%',
    '%00',
    'out',
    'spider',
    'site-other',
    'secret.txt',
    '?',
    '#',
  );
  return fc.assert(
    fc.asyncProperty(fc.array(part), async (parts) => {
      expect(['home', 'spider', 'not found']).toContain(String((await ask(`/play/${parts.join('')}`)).body));
    }),
    { numRuns: 300 },
  );
});

test.each([
  ['gzip', gunzipSync],
  ['br', brotliDecompressSync],
])('a file is compressed with %s when asked, and always sent whole', async (encoding, expand) => {
  const { status, headers, body } = await ask('/play/sw.js', {
    'Accept-Encoding': encoding,
    Range: 'bytes=9-2',
  });
  expect([status, headers['content-encoding'], headers.vary]).toEqual([200, encoding, 'Accept-Encoding']);
  expect(String(expand(body))).toBe(SCRIPT);
});

test('only hashed files are cached for good, and the others are checked by their tag', async () => {
  expect((await ask('/play/_astro/table.a1B2.js')).headers['cache-control']).toBe(
    'max-age=31536000, immutable',
  );
  for (const path of ['/play/sw.js', '/play/spider?deal=1', '/play/']) {
    const { headers } = await ask(path);
    expect(headers['cache-control']).toBe('no-cache');
    expect((await ask(path, { 'If-None-Match': headers.etag })).status).toBe(304);
  }
});
