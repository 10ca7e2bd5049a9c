// Adds each family's own words.yaml to a catalogue. docs/adding-a-game.md describes the file.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parse } from 'yaml';

/** @typedef {string | { [key: string]: Entry }} Entry */
/** @typedef {Record<string, string>} Named */

/**
 * A message is one text for all languages, or a text for each, where `other` stands for those not named.
 * @param {Entry} entry
 * @param {string} language
 * @param {string} path
 * @returns {Entry}
 */
function inLanguage(entry, language, path) {
  if (typeof entry === 'string') return entry;
  if (!('en' in entry || 'other' in entry))
    return Object.fromEntries(
      Object.entries(entry).map(([key, part]) => [key, inLanguage(part, language, `${path} ${key}`)]),
    );
  const text = entry[language] ?? entry['other'];
  if (text === undefined) throw new Error(`${path}: it is missing in ${language}`);
  return text;
}

/**
 * What a family leaves out is filled in from its name and its line.
 * @param {readonly string[]} files
 * @param {string} language
 * @returns {{ games: Record<string, Named>, families: Record<string, Named>, lines: Named, achievements: Record<string, Entry> }}
 */
export function wordsOfFamilies(files, language) {
  /** @type {Record<'family' | 'short' | 'name' | 'lines', Named>} */
  const { lines, ...games } = { family: {}, short: {}, name: {}, lines: {} };
  /** @type {Record<string, Named>} */
  const families = {};
  /** @type {Record<string, Entry>} */
  const achievements = {};
  for (const file of files) {
    const id = basename(dirname(file));
    const words = inLanguage(
      parse(readFileSync(file, 'utf8'), { schema: 'failsafe' }),
      language,
      `${id}/words.yaml,`,
    );
    const {
      name = '',
      short = name,
      line = '',
      games: own,
      achievements: earned,
      ...rest
    } = /** @type {Named} */ (words);
    Object.assign(achievements, earned);
    const listed = /** @type {[string, { name: string, line: string }][]} */ (
      Object.entries(own ?? { [id]: { name, line } })
    );
    for (const [game, said] of listed) [games.name[game], lines[game]] = [said.name, said.line];
    [games.family[id], games.short[id]] = [name, short];
    const { summary = listed[0]?.[1].line ?? '' } = rest;
    families[id] = { title: name, summary, introduction: summary, ...rest };
  }
  return { games, families, lines, achievements };
}

/**
 * Storage must know every game's id on every page, and the list of games would bring all their rules along.
 * @param {string} folder
 * @param {readonly string[]} files
 * @returns {void}
 */
export function writeGameIds(folder, files) {
  const ids = JSON.stringify(Object.keys(wordsOfFamilies(files, 'en').lines));
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'ids.ts'), `export const GAME_IDS: readonly string[] = ${ids};\n`);
}
