import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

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
