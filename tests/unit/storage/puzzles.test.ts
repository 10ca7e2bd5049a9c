import { expect, test, vi } from 'vitest';
import { tokensIn } from '../../../src/play/puzzle';
import { ratingNow, ratingsOf } from '../../../src/puzzles/rating';
import { loadShipped } from '../../../src/puzzles/shipped';
import { eraseEverything } from '../../../src/storage/archive';
import { mergeBackup } from '../../../src/storage/merge/backup';
import { readBackup } from '../../../src/storage/backup/read';
import { writeBackup } from '../../../src/storage/backup/write';
import { loadHistory } from '../../../src/storage/history';
import { PuzzleStore } from '../../../src/storage/puzzle-store';
import { valueOf } from '../../support/games';
import { backupText } from '../../support/records';
import { RETIRED } from '../../support/retired-puzzles';
import { openTab } from '../../support/storage';
import { said } from '../../support/words';

const [PUZZLE] = await loadShipped();
const SOLVED = {
  id: 'a',
  puzzle: PUZZLE,
  moves: PUZZLE.line,
  outcome: 'solved',
  helped: false,
  startedAt: 5,
};
const OPEN = { ...SOLVED, moves: tokensIn(PUZZLE.line)[0], outcome: 'open' };
const MISTAKE = {
  id: 'own',
  game: 'spidercells',
  deal: 1,
  from: '1a',
  goal: 'keep-winnable',
  line: '1b',
  at: 7,
};

const read = (text) => readBackup(new Blob([text]), vi.fn());
const withTries = (...tries) => JSON.stringify({ ...JSON.parse(backupText([])), tries });
const importInto = async (database, text) => mergeBackup(database, valueOf(await read(text)));

test('tries and mistakes go through a backup once, and stay out of the history', async () => {
  const { database } = openTab();
  const store = new PuzzleStore(database);
  await Promise.all([store.saveTry(SOLVED), store.addMistakes([MISTAKE])]);
  const file = await (await writeBackup(database, 0, vi.fn())).file.text();
  await eraseEverything(database);
  expect(await store.tries()).toEqual([]);
  expect([await importInto(database, file), await importInto(database, file)]).toMatchObject([
    { tries: 1 },
    { tries: 0 },
  ]);
  expect([await store.tries(), await store.mistakes(), await loadHistory(database)]).toEqual([
    [SOLVED],
    [MISTAKE],
    [],
  ]);
});

test('a try at a retired puzzle is imported whole, and still counts for the rating', async () => {
  const { database } = openTab();
  const puzzle = RETIRED.find(({ id }) => id === '831');
  const solved = { ...SOLVED, puzzle, moves: puzzle.line };
  await importInto(database, withTries(solved));
  const tries = await new PuzzleStore(database).tries();
  expect(tries).toEqual([solved]);
  expect(ratingNow(ratingsOf(tries))).toBeGreaterThan(ratingNow([]));
});

test('a try that has ended stays so, and help is not undone by an older copy', async () => {
  const { database } = openTab();
  const store = new PuzzleStore(database);
  await Promise.all([store.saveTry(SOLVED), store.saveTry({ ...OPEN, id: 'b', helped: true })]);
  await importInto(database, withTries(OPEN, { ...SOLVED, id: 'b' }));
  expect(await store.tries()).toEqual([SOLVED, { ...SOLVED, id: 'b', helped: true }]);
});

test.each([
  [{ moves: '11' }, /Puzzle try 1 .* is not legal/],
  [{ moves: OPEN.moves }, /Puzzle try 1 .* result does not match/],
  [{ puzzle: { ...PUZZLE, rating: 1e9 } }, /"puzzle.rating" is missing or wrong/],
])('a try with %j is refused', async (fault, words) => {
  expect(said((await read(withTries({ ...SOLVED, ...fault }))).reason)).toMatch(words);
});

test('a try whose page closed before it was written is finished by the next', async () => {
  void new PuzzleStore({ write: () => new Promise(vi.fn()) }).saveTry(SOLVED);
  const { database } = openTab();
  await new PuzzleStore(database).tries();
  expect(await database.read((connection) => connection.getAll('tries'))).toEqual([SOLVED]);
  expect(Object.keys(localStorage)).toEqual([]);
});
