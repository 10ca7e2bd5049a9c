import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { faultsIn } from '../../../scripts/check-translation.js';
import { compileCatalogues } from '../../../scripts/messages.js';
import * as t from '../../../src/i18n/compiled/en';
import { languageOf, LANGUAGES } from '../../../src/i18n/languages';
import { wordsOfFamilies } from '../../../scripts/family-words.js';

/** A folder with one catalogue, where its compiled modules can find the packages that they import. */
function folderWith(catalogue) {
  const folder = mkdtempSync('node_modules/.catalogue-');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'en.yaml'), catalogue);
  writeFileSync(join(folder, 'formats.ts'), readFileSync('src/i18n/formats.ts'));
  return folder;
}

test('a missing key, a missing value and a value of the wrong kind each fail the type check', () => {
  const folder = folderWith(`
terms:
  moves: '{value, plural, one {{value} move} other {{value} moves}}'
game:
  won: '{name} won in {count, moves}.'
  state: '{state, select, won {Won} lost {Lost} other {}}'
`);
  compileCatalogues(folder, ['en']);
  const uses = [
    "game.won({ name: 'Ann', count: 2 }); game.state({ state: 'won' });",
    'game.lost();',
    "game.won({ name: 'Ann' });",
    "game.won({ name: 'Ann', count: 'two' });",
    "game.state({ state: 'drawn' });",
  ];
  const file = join(folder, 'use.ts');
  writeFileSync(file, `import { game } from './compiled/en'; ${uses.join('\n')}`);
  const options = {
    strict: true,
    types: [],
    lib: ['es2020'],
    module: 'preserve',
    moduleResolution: 'bundler',
  };
  const program = ts.createProgram([file], ts.convertCompilerOptionsFromJson(options, '.').options);
  const source = program.getSourceFile(file);
  const faulty = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => source.getLineAndCharacterOfPosition(start).line);
  expect(faulty).toEqual([1, 2, 3, 4]);
});

test('a message that is not valid ICU is refused by name', () => {
  const folder = folderWith("game:\n  won: 'Won in {count, plural, one {a move}'");
  expect(() => compileCatalogues(folder, ['en'])).toThrow('en.yaml, game.won');
});

test('every message is used', () => {
  const files = readdirSync('src', { recursive: true }).filter((name) =>
    /(?<!compiled.*)\.(ts|astro)$/.test(name),
  );
  const words = new Set(
    files.flatMap((name) => readFileSync(join('src', name), 'utf8').match(/\.\w+|\w+(?= ?[,}])/g)),
  );
  // These two sections go by the ids of games.
  const keys = Object.entries({ ...t, families: {}, lines: {} }).flatMap(([section, entries]) =>
    Object.keys(entries).map((key) => [section, key]),
  );
  expect(keys.filter(([, key]) => !words.has(`.${key}`) && !words.has(key))).toEqual([]);
});

test.each([
  [{ count: 1, isOwn: true }, 'You win with 50 moves'],
  [{ count: 2, isOwn: false }, 'Ann and Bo win with 50 moves'],
  [{ count: 4, isOwn: true }, 'You and 3 others win with 50 moves'],
])('the leaders %j', (fields, words) => {
  const leaders = { first: 'Ann', second: 'Bo', others: fields.count - 1, ...fields };
  expect(t.race.headline.won({ leaders, isPlural: true, moves: 50 })).toBe(words);
});

test('a shared daily gives the moves against par', () => {
  const result = { medal: 'gold', moves: 53, assisted: false };
  expect(t.dailyShare.result({ result, par: 50, side: 'over', by: 3 })).toBe(
    'Gold, 53 moves against par 50 (+3)',
  );
});

test.each([
  [{}, 'game.won: it is missing'],
  [{ won: '<em>Победа</em>' }, 'the value "count" is left out'],
  [{ won: '<em>{count}</em> {name}' }, 'there is no value "name"'],
  [{ won: '{count}' }, 'it needs the markup'],
  [{ won: '<em>{count, moves}</em>' }, 'there is no term "moves"'],
  [{ won: '<em>{count, plural, one {# ход} other {# ходов}}</em>' }, 'a plural lacks its form "few"'],
])('a translation %j is refused', (game, fault) => {
  expect(faultsIn('ru', { game }, { game: { won: 'Won in <em>{count}</em>' } }, []).join()).toContain(fault);
});

const flatten = (entries) =>
  Object.values(entries).flatMap((entry) => (typeof entry === 'string' ? entry : flatten(entry)));
const messagesOf = (language) =>
  flatten(parse(readFileSync(`src/i18n/${language}.yaml`, 'utf8'), { schema: 'failsafe' }));

test.each(Object.keys(LANGUAGES).slice(1))(
  '%s has no English sentence left, and names every card apart',
  async (language) => {
    const english = new Set(messagesOf('en').filter((message) => /[a-z]+ [a-z]+ [a-z]+/.test(message)));
    expect(messagesOf(language).filter((message) => english.has(message))).toEqual([]);
    const { moves } = await import(`../../../src/i18n/compiled/${language}/index.ts`);
    const [from, place] = ['1', '2'].map((name) => ({ kind: 'pile', name }));
    const said = [...'CDHS'].flatMap((suit) =>
      Array.from({ length: 13 }, (_, at) =>
        moves.advice({
          run: { head: { rank: at + 1, suit }, more: 0 },
          from,
          target: { on: 'nothing', place },
        }),
      ),
    );
    expect([new Set(said).size, said.filter((one) => /undefined|NaN|object/.test(one))]).toEqual([52, []]);
  },
);

test.each(Object.keys(LANGUAGES))('%s never calls par by the name of a friend’s count', (language) => {
  const read = (path) => parse(readFileSync(path, 'utf8'), { schema: 'failsafe' });
  const { board, rules } = read(`src/i18n/${language}.yaml`);
  const accounts = [rules.openCards, read('src/games/freecell/words.yaml').aboutLevels[language]];
  expect(accounts.filter((account) => account.includes(board.score['to-beat']))).toEqual([]);
});

test('a browser’s language is matched whatever its region', () => {
  expect(['de-AT', 'PT_pt', 'zh-Hans-SG', 'nl', 'den'].map(languageOf)).toEqual([
    'de',
    'pt-BR',
    'zh-CN',
    undefined,
    undefined,
  ]);
});

test('a family needs only a name and a line, and a language that it lacks is refused by name', () => {
  const file = join(folderWith(''), 'words.yaml');
  const id = file.split(/[\\/]/).at(-2);
  writeFileSync(file, 'name: { ja: 名前, other: Name }\nline: { en: A line., ja: 一行。 }');
  expect(wordsOfFamilies([file], 'ja').games).toEqual({
    family: { [id]: '名前' },
    short: { [id]: '名前' },
    name: { [id]: '名前' },
  });
  expect(wordsOfFamilies([file], 'en').families[id]).toEqual({
    title: 'Name',
    summary: 'A line.',
    introduction: 'A line.',
  });
  expect(() => wordsOfFamilies([file], 'de')).toThrow('words.yaml, line: it is missing in de');
});
