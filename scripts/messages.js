// Compiles each catalogue in src/i18n/ to typed functions. docs/messages.md describes the format.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import MessageFormat from '@messageformat/core';
import { parse as parseMessage } from '@messageformat/parser';
import { buildSync } from 'esbuild';
import { parse as parseYaml } from 'yaml';
import { faultsIn } from './check-translation.js';
import { wordsOfFamilies } from './family-words.js';

/** @typedef {import('@messageformat/parser').Token} Token */
/** @typedef {Record<string, string | Record<string, string>>} Section */

/** The formats that src/i18n/formats.ts gives every language. */
const FORMATS = ['excerpt', 'datePart', 'anyOf'];

/** The sections and single messages that a table needs for its first move. It fetches the others afterwards. */
// prettier-ignore
export const TABLE_WORDS = [
  'cards', 'problem', 'table', 'games.family', 'games.name',
  'board.opened', 'board.score', 'board.stepped', 'board.youWon',
  'kit.betweenLabels', 'kit.betweenSentences', 'kit.headingSaid', 'kit.number',
  'play.badDaily', 'play.badLink', 'play.raceIsOn',
  'site.badOption', 'site.notFetched', 'site.storage',
];

/** The sections that only markup uses. No script gets them, and one that asks fails the type check. */
const MARKUP_SECTIONS = /^(commands|families|install|keys|lines|manifest|notFound|rules|strategy)$/;

/**
 * @param {string} name
 * @param {string} type
 * @returns {string}
 */
const field = (name, type) => `{ readonly ${name}: ${type} }`;

/**
 * The values that a message needs, as types that must all hold.
 * @param {readonly Token[]} tokens
 * @returns {string[]}
 */
function typesOf(tokens) {
  const types = tokens.flatMap((token) => {
    if (token.type === 'content' || token.type === 'octothorpe') return [];
    if (token.type === 'argument') return field(token.arg, 'string | number');
    if (token.type === 'function') return field(token.arg, `Parameters<typeof ${token.key}>[0]`);
    const inCases = token.cases.flatMap(({ tokens }) => typesOf(tokens));
    if (token.type !== 'select') return [field(token.arg, 'number'), ...inCases];
    const named = token.cases.filter(({ key }) => key !== 'other');
    if (named.every(({ key }) => key === 'true')) return [field(token.arg, 'boolean'), ...inCases];
    const isOpen = token.cases.some(({ key, tokens }) => key === 'other' && tokens.length > 0);
    if (isOpen) return [field(token.arg, 'string | number'), ...inCases];
    // With nothing to say for any other value, only the named ones are allowed.
    const choices = named.map(({ key, tokens }) => [field(token.arg, `'${key}'`), ...typesOf(tokens)]);
    return `(${choices.map((choice) => choice.join(' & ')).join(' | ')})`;
  });
  return [...new Set(types)];
}

/**
 * @param {string} message
 * @returns {string}
 */
function signatureOf(message) {
  const types = typesOf(parseMessage(message));
  return `(${types.length > 0 ? `values: ${types.join(' & ')}` : ''}) => string`;
}

/**
 * Declares each section as a constant, whose name begins with `$`.
 * @param {string} language
 * @param {Record<string, Section>} catalogue
 * @returns {string}
 */
function sourceOf(language, { terms = {}, ...sections }) {
  const termNames = Object.keys(terms);
  const customFormatters = Object.fromEntries([...FORMATS, ...termNames].map((name) => [name, String]));
  const [primary = language] = language.split('-');
  const icu = new MessageFormat(primary, { customFormatters });

  /** @type {(path: string, entry: Section | Section[string]) => { type: string, code: string }} */
  const compile = (path, entry) => {
    if (typeof entry !== 'string') {
      const rows = Object.entries(entry).map(([key, row]) => ({ key, ...compile(`${path}.${key}`, row) }));
      return {
        type: `{ ${rows.map(({ key, type }) => `'${key}': ${type}`).join('; ')} }`,
        code: `{ ${rows.map(({ key, code }) => `'${key}': ${code}`).join(', ')} }`,
      };
    }
    try {
      return {
        type: signatureOf(entry),
        code: String(icu.compile(entry)).replace(/^\(d\)(?![^]*d\.)/, '()'),
      };
    } catch (error) {
      throw new Error(`${language}.yaml, ${path}: ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  };

  const head = [
    `// @ts-nocheck\n// Compiled from ${language}.yaml. Change that, not this.`,
    "import { number, plural, select } from '@messageformat/runtime';",
    `import { asTerm, ${FORMATS.join(', ')}, pluralsOf, type Term } from '../../formats';`,
    `const ${primary} = /* @__PURE__ */ pluralsOf('${primary}');`,
  ];
  const termLines = Object.entries(terms).map(([name, term]) => {
    const { type, code } = compile(`terms.${name}`, term);
    return `const ${name}: Term<${type}> = /* @__PURE__ */ asTerm(${code});`;
  });
  const sectionLines = Object.entries(sections).map(([name, section]) => {
    const { type, code } = compile(name, section);
    return `const $${name}: ${type} = ${code};`;
  });
  return [...head, ...termLines, ...sectionLines].join('\n');
}

/**
 * @param {Record<string, Section>} catalogue
 * @returns {string[]}
 */
const sectionsOf = (catalogue) => Object.keys(catalogue).filter((name) => name !== 'terms');

/**
 * Writes a module for browsers, which adds its sections to those that `page-words.ts` reads.
 * @param {string} file
 * @param {string} language
 * @param {Record<string, Section>} catalogue
 * @returns {void}
 */
function bundle(file, language, catalogue) {
  const added = `Object.assign((globalThis.words ??= {}), { ${sectionsOf(catalogue)
    .map((name) => `${name}: $${name}`)
    .join()} });`;
  buildSync({
    stdin: {
      contents: `${sourceOf(language, catalogue)}\n${added}`,
      loader: 'ts',
      resolveDir: join(dirname(file), language),
    },
    outfile: file,
    bundle: true,
    minify: true,
    format: 'iife',
    charset: 'utf8',
    target: browserslistToEsbuild(),
  });
}

/**
 * @template Value
 * @param {Record<string, Value>} record
 * @param {(name: string, value: Value) => boolean} isKept
 * @returns {Record<string, Value>}
 */
const only = (record, isKept) =>
  Object.fromEntries(Object.entries(record).filter(([name, value]) => isKept(name, value)));

/**
 * A section that `table` has only a part of is whole in `more`.
 * @param {Record<string, Section>} catalogue
 * @returns {Record<'table' | 'more', Record<string, Section>>}
 */
function partsOf({ terms = {}, ...sections }) {
  const first = Object.entries(sections).map(([name, section]) => [
    name,
    only(section, (key) => TABLE_WORDS.includes(name) || TABLE_WORDS.includes(`${name}.${key}`)),
  ]);
  return {
    table: { terms, ...only(Object.fromEntries(first), (_, section) => Object.keys(section).length > 0) },
    more: { terms, ...only(sections, (name) => !TABLE_WORDS.includes(name) && !MARKUP_SECTIONS.test(name)) },
  };
}

/**
 * In the failsafe schema a message such as "No" or "404" stays text.
 * @param {string} folder
 * @param {string} language
 * @param {readonly string[]} familyFiles
 * @returns {Record<string, Section>}
 */
function readCatalogue(folder, language, familyFiles) {
  const shared = parseYaml(readFileSync(join(folder, `${language}.yaml`), 'utf8'), { schema: 'failsafe' });
  const own = wordsOfFamilies(familyFiles, language);
  const achievements = { ...shared.achievements, of: { ...shared.achievements?.of, ...own.achievements } };
  return { ...shared, ...own, games: { ...shared.games, ...own.games }, achievements };
}

/**
 * @param {string} folder Holds the catalogues, and gets a folder `compiled`.
 * @param {readonly string[]} languages
 * @param {readonly string[]} familyFiles
 * @returns {void}
 */
export function compileCatalogues(folder, languages, familyFiles = []) {
  const english = readCatalogue(folder, 'en', familyFiles);
  const modules = languages.map((language) => {
    const catalogue = readCatalogue(folder, language, familyFiles);
    const exported = sectionsOf(catalogue).map((name) => `$${name} as ${name}`);
    const code = `${sourceOf(language, catalogue)}\nexport { ${exported.join(', ')} };`;
    const faults = faultsIn(language, catalogue, english, FORMATS);
    if (faults.length > 0) throw new Error(faults.map((fault) => `${language}.yaml, ${fault}`).join('\n'));
    return { language, catalogue, code };
  });
  const target = resolve(folder, 'compiled');
  const sections = sectionsOf(english).filter((name) => !MARKUP_SECTIONS.test(name));
  rmSync(target, { recursive: true, force: true });
  for (const { language, catalogue, code } of modules) {
    mkdirSync(join(target, language), { recursive: true });
    writeFileSync(join(target, language, 'index.ts'), `${code}\n`);
    for (const [part, words] of Object.entries(partsOf(catalogue)))
      bundle(join(target, `${part}.${language}.js`), language, words);
  }
  const names = sections.join(', ');
  writeFileSync(
    join(target, 'words.ts'),
    `import { ${names} } from './en';\nexport const t = { ${names} };\n`,
  );
}
