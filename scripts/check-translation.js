// Holds a catalogue to the English one, which the type check holds the code to.
import { parse } from '@messageformat/parser';

/** @typedef {import('@messageformat/parser').Token} Token */
/** @typedef {{ [key: string]: string | Entries }} Entries */

/**
 * @param {Entries} entries
 * @param {string} prefix
 * @returns {[string, string][]}
 */
const flatten = (entries, prefix = '') =>
  Object.entries(entries).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );

/**
 * @param {readonly Token[]} tokens
 * @returns {Token[]}
 */
const allOf = (tokens) =>
  tokens.flatMap((token) => [
    token,
    ...('cases' in token ? token.cases.flatMap((one) => allOf(one.tokens)) : []),
  ]);

/** @type {(tokens: readonly Token[]) => string[]} */
const valuesIn = (tokens) => tokens.flatMap((token) => ('arg' in token ? token.arg : []));

/** @type {(tokens: readonly Token[], value: string) => string[]} */
const casesOf = (tokens, value) =>
  tokens.flatMap((token) =>
    token.type === 'select' && token.arg === value ? token.cases.map(({ key }) => key) : [],
  );

/** @type {(message: string) => string} */
const markupOf = (message) => [...new Set(message.match(/<\/?\w+\/?>/g))].sort().join('');

/**
 * A language may do without a value that only chooses a word's form in English, but not one that is shown.
 * @param {string} message
 * @param {string} english
 * @returns {string[]}
 */
function differences(message, english) {
  const [own = [], model = []] = [message, english].map((text) => allOf(parse(text)));
  const [used, given] = [valuesIn(own), valuesIn(model)];
  const shown = model.filter(
    (token) =>
      !('cases' in token) ||
      token.cases.some(({ tokens }) => tokens.some(({ type }) => type === 'octothorpe')),
  );
  const lostCases = given.flatMap((value) =>
    casesOf(own, value).length > 0 &&
    model.some(
      (token) => token.type === 'select' && token.arg === value && token.cases.at(-1)?.tokens.length === 0,
    )
      ? casesOf(model, value).filter((key) => !casesOf(own, value).includes(key))
      : [],
  );
  return [
    ...used.filter((value) => !given.includes(value)).map((value) => `there is no value "${value}"`),
    ...valuesIn(shown)
      .filter((value) => !used.includes(value))
      .map((value) => `the value "${value}" is left out`),
    ...lostCases.map((key) => `the case "${key}" is left out`),
    ...(markupOf(message) === markupOf(english) ? [] : [`it needs the markup "${markupOf(english)}"`]),
    ...(message === '' && english.trim() !== '' ? ['it is empty'] : []),
  ];
}

/**
 * @param {string} language
 * @param {Entries} catalogue
 * @param {Entries} english
 * @param {readonly string[]} formats
 * @returns {string[]}
 */
export function faultsIn(
  language,
  { terms = {}, ...sections },
  { terms: englishTerms = {}, ...englishSections },
  formats,
) {
  const [own, model] = [new Map(flatten(sections)), new Map(flatten(englishSections))];
  const ownTerms = flatten({ terms });
  const fields = flatten({ englishTerms }).flatMap(([, term]) => valuesIn(allOf(parse(term))));
  const rules = new Intl.PluralRules(language);
  const forms = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  /** @type {(token: Token) => string[]} */
  const faultsOf = (token) => {
    if (token.type === 'function')
      return [...formats, ...Object.keys(terms)].includes(token.key)
        ? []
        : [`there is no term "${token.key}"`];
    const keys = token.type === 'plural' ? token.cases.map(({ key }) => key) : [];
    if (!keys.some((key) => /^[a-z]/.test(key) && key !== 'other')) return [];
    return [...forms]
      .filter((form) => !keys.includes(form))
      .map((form) => `a plural lacks its form "${form}"`);
  };
  /** @type {(path: string, faults: string[]) => string[]} */
  const at = (path, faults) => [...new Set(faults)].map((fault) => `${path}: ${fault}`);
  return [
    ...[...model.keys()].filter((path) => !own.has(path)).map((path) => `${path}: it is missing`),
    ...[...own].flatMap(([path, message]) => {
      const original = model.get(path);
      return at(
        path,
        original === undefined ? ['English has no such message'] : differences(message, original),
      );
    }),
    ...[...own, ...ownTerms].flatMap(([path, message]) => at(path, allOf(parse(message)).flatMap(faultsOf))),
    ...ownTerms.flatMap(([path, term]) =>
      at(
        path,
        valuesIn(allOf(parse(term)))
          .filter((value) => !fields.includes(value))
          .map((value) => `there is no value "${value}"`),
      ),
    ),
  ];
}
