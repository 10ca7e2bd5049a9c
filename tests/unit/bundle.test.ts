import { readdirSync, readFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { expect, test } from 'vitest';
import { TABLE_WORDS } from '../../scripts/messages.js';
import { FAMILIES } from '../../src/games/catalogue';

const FOLDER = 'dist/_astro';

const scripts = new Map(
  readdirSync(FOLDER)
    .filter((name) => name.endsWith('.js'))
    .map((name) => [name, readFileSync(`${FOLDER}/${name}`, 'utf8')]),
);

const importsOf = (name) =>
  [...scripts.get(name).matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map(([, one]) => one);

// In a circle, a page would start or crash by the order of its own imports.
test('no built script imports itself by way of another', () => {
  const circlesFrom = (path) =>
    importsOf(path.at(-1)).flatMap((next) =>
      path.includes(next) ? [[...path, next]] : circlesFrom([...path, next]),
    );
  expect([...scripts.keys()].flatMap(importsOf)).not.toEqual([]);
  expect([...scripts.keys()].flatMap((name) => circlesFrom([name]))).toEqual([]);
});

/** The source files that a table needs for its first move. Every page loads them. */
function firstFiles() {
  const { metafile } = buildSync({
    entryPoints: ['src/ui/play/open-table.ts'],
    bundle: true,
    format: 'esm',
    supported: { 'dynamic-import': true },
    external: ['*?worker'],
    packages: 'external',
    metafile: true,
    write: false,
  });
  const files = new Set(['src/ui/play/open-table.ts']);
  for (const file of files)
    for (const { path, kind, external } of metafile.inputs[file].imports)
      if (kind === 'import-statement' && !external) files.add(path);
  return [...files];
}

test('no game’s rules, deals or engines load on every page', () => {
  const folders = FAMILIES.map(({ id }) => `/${id}/`);
  expect(firstFiles()).toContain('src/games/parts/rules.ts');
  expect(firstFiles().filter((file) => folders.some((folder) => file.includes(folder)))).toEqual([]);
});

test('a table has the words for all that it can say before the rest of its code comes', () => {
  const used = firstFiles().flatMap((file) => [
    ...readFileSync(file, 'utf8')
      .replace(/\/\*.*?\*\//gs, '')
      .matchAll(/(?<![\w.]|typeof )t\.(\w+)(\.\w+)?/g),
  ]);
  expect(used.length).toBeGreaterThan(20);
  const lacking = used.filter(
    ([, section, key]) => ![section, section + key].some((name) => TABLE_WORDS.includes(name)),
  );
  expect(lacking.map(([name]) => name)).toEqual([]);
});
