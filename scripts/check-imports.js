// dependency-cruiser cannot read .astro files, so it checks a copy of the source in which each has a TypeScript twin.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './setup.js';

const COPY = '.astro/imports';

/** @returns {void} */
export function checkImports() {
  const copy = join(ROOT, COPY);
  rmSync(copy, { recursive: true, force: true });
  for (const name of ['src', 'package.json', '.dependency-cruiser.cjs'])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  for (const name of readdirSync(copy, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.astro')) continue;
    const imports = readFileSync(join(copy, name), 'utf8').match(/^\s*import\s[^;]+;/gm) ?? [];
    writeFileSync(join(copy, `${name}.ts`), imports.join('\n'));
    rmSync(join(copy, name));
  }
  run(`cd ${COPY} && node ../../node_modules/dependency-cruiser/bin/dependency-cruise.mjs src`);
}
