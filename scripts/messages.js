// Compiles each catalogue in src/i18n/ to typed functions. docs/messages.md describes the format.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import MessageFormat from '@messageformat/core';
import { parse as parseMessage } from '@messageformat/parser';
import { parse as parseYaml } from 'yaml';
import { faultsIn } from './check-translation.js';

/** @typedef {import('@messageformat/parser').Token} Token */
/** @typedef {Record<string, string | Record<string, string>>} Section */

/** The formats that src/i18n/formats.ts gives every language. */
const FORMATS = ['excerpt', 'datePart', 'anyOf'];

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
 * A module for each section, so that a page's script holds only the words that it uses.
 * @param {string} language
 * @param {Record<string, Section>} catalogue
 * @returns {Record<string, string>}
 */
function modulesOf(language, { terms = {}, ...sections }) {
  const termNames = Object.keys(terms);
  const customFormatters = Object.fromEntries([...FORMATS, ...termNames].map((name) => [name, String]));
  const [primary = language] = language.split('-');
  const icu = new MessageFormat(primary, { customFormatters });

  /** @type {(path: string, entry: Section[string]) => { type: string, code: string }} */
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
    return `export const ${name}: Term<${type}> = /* @__PURE__ */ asTerm(${code});`;
  });
  const sectionModules = Object.entries(sections).map(([section, entries]) => {
    const lines = Object.entries(entries).map(([key, entry]) => {
      const { type, code } = compile(`${section}.${key}`, entry);
      // Under another name, since a key may be a term's name or a word that the language reserves.
      return `const $${key}: ${type} = ${code};\nexport { $${key} as ${key} };`;
    });
    return [section, [...head, `import { ${termNames.join(', ')} } from './terms';`, ...lines].join('\n')];
  });
  return {
    ...Object.fromEntries(sectionModules),
    terms: [...head, ...termLines].join('\n'),
    index: sectionModules.map(([section]) => `export * as ${section} from './${section}';`).join('\n'),
  };
}

/**
 * In the failsafe schema a message such as "No" or "404" stays text.
 * @param {string} file
 * @returns {Record<string, Section>}
 */
const readCatalogue = (file) => parseYaml(readFileSync(file, 'utf8'), { schema: 'failsafe' });

/**
 * @param {string} folder Holds the catalogues, and gets a folder `compiled`.
 * @param {readonly string[]} languages
 * @returns {void}
 */
export function compileCatalogues(folder, languages) {
  const english = readCatalogue(join(folder, 'en.yaml'));
  const compiled = languages.map((language) => {
    const catalogue = readCatalogue(join(folder, `${language}.yaml`));
    const modules = modulesOf(language, catalogue);
    const faults = faultsIn(language, catalogue, english, FORMATS);
    if (faults.length > 0) throw new Error(faults.map((fault) => `${language}.yaml, ${fault}`).join('\n'));
    return { target: join(folder, 'compiled', language), modules };
  });
  rmSync(join(folder, 'compiled'), { recursive: true, force: true });
  for (const { target, modules } of compiled) {
    mkdirSync(target, { recursive: true });
    for (const [name, code] of Object.entries(modules))
      writeFileSync(join(target, `${name}.ts`), `${code}\n`);
  }
}
