import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

/* Puts each language's words in files of their own, so that a page loads only one language. docs/messages.md lists the files. */

const COMPILED = 'src/i18n/compiled';
const TRANSLATED = 'translated';

export const LATER = /<!--later-->(.*?)<!--\/later-->/s;

/** Each is `section.key`, or a whole `section`. */
const used = { first: new Set<string>(), rest: new Set<string>() };

/** Takes the English out of the scripts, and notes which messages they use. */
export const wordlessScripts = (): Plugin => ({
  name: 'wordless-scripts',
  apply: 'build',
  enforce: 'pre',
  load: (id, options) =>
    !options?.ssr && id.endsWith('/src/i18n/t.ts') ? 'export const t = {};' : undefined,
  generateBundle(_, bundle): void {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk' || chunk.fileName.endsWith('.mjs')) continue;
      const sources = chunk.moduleIds.filter((id) => /\/src\/(ui|table|i18n)\/[^?]*(?<!\/t)\.ts$/.test(id));
      for (const [, name = ''] of sources.flatMap((id) => [
        ...readFileSync(id, 'utf8').matchAll(/(?<![\w.]|typeof )(?:\.\.\.)?t\.(\w+(?:\.\w+)?)/g),
      ]))
        used[chunk.name === 'table' ? 'first' : 'rest'].add(name);
    }
  },
});

async function bundleOf(language: string, names: readonly string[], target: string[]): Promise<string> {
  const sections = [...new Set(names.map((name) => name.replace(/\..*/, '')))];
  const entries = sections.map((section) => {
    const own = names.filter((name) => name.startsWith(`${section}.`)).sort();
    return `${section}: ${names.includes(section) ? section : `{ ${own.map((name) => `${name.replace(/.*\./, '')}: ${name}`).join()} }`}`;
  });
  const imports = sections.map((section) => `import * as ${section} from './${section}';`);
  const { outputFiles } = await build({
    stdin: {
      contents: `${imports.join('')} export default { ${entries.join()} };`,
      resolveDir: resolve(COMPILED, language),
    },
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target,
    write: false,
  });
  return outputFiles[0]?.text ?? '';
}

const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  '#34': '"',
  '#38': '&',
  '#39': "'",
};

function partsOf(html: string): Record<'page' | 'file' | 'title' | 'description' | 'body' | 'later', string> {
  const found = (pattern: RegExp): string => pattern.exec(html)?.[1] ?? '';
  const text = (pattern: RegExp): string =>
    found(pattern).replace(/&(#?\w+);/g, (all, name: string) => ENTITIES[name] ?? all);
  return {
    page: found(/ data-page="(.*?)"/),
    file: found(/ data-parts="\w+ (.*?)"/),
    title: text(/<title>(.*?)<\/title>/),
    description: text(/name="description" content="(.*?)"/),
    body: found(/<body>(.*)<\/body>/s)
      .replace(LATER, '')
      .replace(/<script.*?<\/script>/gs, ''),
    later: found(LATER),
  };
}

/** Pages share most of their sheets, so each piece is written once, and next to those that are like it. */
function moduleOf(texts: readonly string[], entriesOf: (code: (text: string) => string) => string[]): string {
  const cut = (text: string): string[] =>
    text.split(/(?=<dialog|<style|<main|<ul class="games")|(?<=<\/ul>)/);
  const pieces = [...new Set(texts.flatMap(cut))].sort();
  const code = (text: string): string =>
    cut(text)
      .map((piece) => `p[${pieces.indexOf(piece)}]`)
      .join('+');
  return `const p=${JSON.stringify(pieces)};export default{${entriesOf(code).join()}}`;
}

function pageFiles(htmls: readonly string[], isEnglish: boolean): Record<string, string> {
  const pages = htmls.map(partsOf);
  const tables = pages.filter(({ later }) => later);
  const later = moduleOf(
    tables.map((one) => one.later),
    (code) => tables.map((one) => `"${one.page}":${code(one.later)}`),
  );
  const names = isEnglish ? [] : [...new Set(pages.map(({ file }) => file))];
  const bodies = names.map((name) => {
    const own = pages.filter(({ file }) => file === name);
    const entries = (code: (text: string) => string): string[] =>
      own.map(
        ({ page, title, description, body }) =>
          `"${page}":{...${JSON.stringify({ title, description })},body:${code(body)}}`,
      );
    return [
      name,
      moduleOf(
        own.map(({ body }) => body),
        entries,
      ),
    ] as const;
  });
  return { later, ...Object.fromEntries(bodies) };
}

const textsIn = (folder: string, ending: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));

/** Resolves to the folder that it wrote, whose name changes with any word. */
export async function writeWords(site: string, target: string[]): Promise<string> {
  const files = new Map<string, string>();
  for (const language of ['en', ...readdirSync(join(site, TRANSLATED))]) {
    const htmls =
      language === 'en' ? textsIn(site, '.html') : textsIn(join(site, TRANSLATED, language), '.txt');
    const parts = {
      ...pageFiles(htmls, language === 'en'),
      first: await bundleOf(language, [...used.first].sort(), target),
      rest: await bundleOf(language, [...new Set([...used.first, ...used.rest])].sort(), target),
    };
    for (const [name, code] of Object.entries(parts)) files.set(`${language}/${name}.js`, code);
  }
  rmSync(join(site, TRANSLATED), { recursive: true });
  const folder = `_astro/words.${createHash('sha256')
    .update([...files].join())
    .digest('hex')
    .slice(0, 8)}/`;
  for (const [name, code] of files) {
    mkdirSync(dirname(join(site, folder, name)), { recursive: true });
    writeFileSync(join(site, folder, name), code);
  }
  return folder;
}
