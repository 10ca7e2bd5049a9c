import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { formatLine } from '../../../src/core/notation';
import { parseReviewLink } from '../../../src/review/link';
import { parsePasted } from '../../../src/review/pasted';
import { parseMoveList } from '../../../src/review/solutions/list';
import { readSolution } from '../../../src/review/solutions/reading';
import { gameOf, homeTo, runOf, tableOf, valueOf } from '../../support/games';
import { solutionSample } from '../../support/solutions';
import { said } from '../../support/words';

/** The start is a deal's number or the contents of a table. */
function read(game, from, text) {
  const { rules } = gameOf(game);
  const start = typeof from === 'number' ? dealPosition(rules, from) : tableOf(rules, from);
  const list = parseMoveList(text);
  if (!list.ok) return { problem: said(list.reason) };
  const { moves, end, fault } = readSolution(rules, start, list.value);
  const [won, line] = [rules.isWon(end), formatLine(rules, start, moves).join(' ')];
  return { won, line, problem: said(fault), title: list.value.title };
}

const WON = { won: true, problem: undefined, title: undefined };
const BY_CARDS = solutionSample('patsolve-freecell-2028');
const POSITIONS = solutionSample('dbm-freecell-2029');

test.each([
  ['patsolve-freecell-2028', 'freecell', 2028],
  ['patsolve-seahaven-1', 'seahaven', 1],
  ['bakers-2-p', 'bakers', 2],
  ['eight-off-1-t', 'eight-off', 1],
  ['eight-off-1-m-sn', 'eight-off', 1],
  ['seahaven-2-m-snx', 'seahaven', 2],
  ['seahaven-2-sam', 'seahaven', 2],
  ['simple-simon-2-m', 'simple-simon', 2],
  ['simple-simon-2-m-sn', 'simple-simon', 2],
  ['simple-simon-2-t', 'simple-simon', 2],
])('%s wins, also as Windows saves it and without the lines around its moves', (name, game, deal) => {
  const clean = read(game, deal, solutionSample(name));
  expect(clean).toMatchObject(WON);
  expect(read(game, deal, `\uFEFF${solutionSample(name).replaceAll('\n', '\r\n')}C:\\cards>`)).toEqual(clean);
  expect(read(game, deal, solutionSample(name).replace(/^(-=-|This |Total ).*/gm, ''))).toEqual(clean);
});

test.each([
  ['in lower case, with 10 for T', BY_CARDS.toLowerCase().replace(/\bt(?=[cdhs]\b)/g, '10')],
  ['in a spreadsheet’s columns', BY_CARDS.replaceAll(' ', ';')],
  ['quoted and numbered', BY_CARDS.replace(/.+/g, '7.,"$&",,')],
  ['on one line', BY_CARDS.replaceAll('\n', ', ')],
  ['under a note', `As played by Ann\n\n${BY_CARDS}A winner.\n207 moves.`],
])('moves that name cards are the same %s', (_, text) => {
  expect(read('freecell', 2028, text)).toEqual(read('freecell', 2028, BY_CARDS));
});

test.each([
  ['AH out', undefined, '1h'],
  ['8S to 9H', undefined, '23'],
  ['9H to temp', 'Move 1, "9H to temp", is not legal. No cell is empty.', ''],
  ['AH to empty pile', 'Move 1, "AH to empty pile", is not legal. No pile is empty.', ''],
  ['AH out\n8S to KD', 'Move 2, "8S to KD", is not legal. No pile has "KD" on top.', '1h'],
  ['5C out', 'Move 1, "5C out", is not legal. The 5 of clubs is not face up on the table.', ''],
])('in mid-game, %j is found by its cards', (text, problem, line) => {
  const piles = { 1: '9D AH', 2: 'KD 8S 7H', 3: '9H', 4: '2C', 5: '2D', 6: '2S', 7: '3C', 8: '3D' };
  const cells = text.startsWith('8S') ? {} : { a: 'QC', b: 'QD', c: 'QH', d: 'QS' };
  expect(read('freecell', { ...piles, ...cells }, text)).toMatchObject({ problem, line });
});

test('the DBM solver’s move goes to the cell that it names, and only in the deal that it shows', () => {
  expect(read('freecell', 2029, POSITIONS)).toEqual({ won: false, line: '3b' });
  expect(read('freecell', 2029, POSITIONS.replace(/ +/g, ' ')).line).toBe('3b');
  expect(read('freecell', 2028, POSITIONS).problem).toMatch(/^The position at line 1 is not/);
  expect(read('freecell', 2029, POSITIONS.replace('Column 2', 'Column 3')).problem).toMatch(
    /at line 15 is not/,
  );
});

test('the DBM solver’s output is followed as it sorts its piles and sends cards home unsaid', () => {
  const start = {
    h: homeTo('7H 5C 6D 4S'),
    d: 'KS',
    1: 'QC JD TC 9H 8S',
    2: 'KH KD 6C 8C',
    3: 'JS QS TH 9S',
    4: 'KC QD JC TD',
    5: '6S',
    6: 'QH 7C TS',
    8: '8D 7D 5S JH 9D 9C 8H 7S',
  };
  const { line, ...outcome } = read('freecell', start, solutionSample('dbm-freecell-mid-game'));
  expect([outcome, line.split(' ').length]).toEqual([WON, 39]);
});

test('only Freecell Solver may carry two suits at once, by way of an empty pile, or name a finished run', () => {
  const full = { 3: 'KC', 4: 'KC', 5: 'KC', 6: 'KC', 7: 'KC', 8: 'KC' };
  const table = { ...full, 1: '5S 4H 3H', 2: runOf('H', 'K', '5'), 0: '6D' };
  const solvers = (moves, more) => read('simple-simon', { ...table, ...more }, `-=-=-=-\n${moves}`);
  expect(solvers('110')).toMatchObject({ line: '19v2 10 90', problem: undefined });
  expect(solvers('110', { 9: 'KC' }).problem).toMatch(/^Move 1, "110", is not legal/);
  expect(read('simple-simon', table, '10').problem).toMatch(/^Move 1, "10", is not legal/);
  expect(solvers('12 32 1h', { 3: '2H AH' })).toMatchObject({ line: '12 32', problem: undefined });
  expect(solvers('12 1h').problem).toMatch(/^Move 2, "1h", is not legal/);
});

test.each([
  [BY_CARDS.replace('AH out', 'AH otu'), 'Patsolve, but line 1, "AH otu",'],
  [BY_CARDS.replace('9S to TD', '9S to'), 'Patsolve, but line 4, "9S to",'],
  [`1a 2b\n${BY_CARDS}`, 'Patsolve, but line 1, "1a 2b",'],
  [`${BY_CARDS.slice(0, 14)}AD`, 'Patsolve, but line 3, "AD",'],
  [POSITIONS.replace('7S KS', '7S KX'), 'Freecell Solver, but line 5, ": 9H'],
  ['Column 2 -> Freecell 1', 'Freecell Solver, but line 1,'],
  [solutionSample('simple-simon-2-m').replace('Move', 'Mvoe'), 'Freecell Solver, but line 3, "Mvoe'],
  [
    solutionSample('bakers-2-p').replace(
      /Foundations[^=]*=+\s+(Foundations[^=]*=+\s+)Foundations[^=]*=+\s+/,
      '$&$1$1',
    ),
    'but line',
  ],
  ['AH home', 'not known: line 1 is "AH home"'],
  ['Game 5\nAH -> foundation\n2H -> cell', 'not known: line 2 is'],
  ['Put the ace of hearts in freecell 1', 'not known: line 1 is'],
  ['{"moves": [{"from": 1, "to": 2}]}', 'not known: line 1 is'],
  ['AH out\n'.repeat(20_001), 'more than 20,000 moves'],
])('list %# is refused, with its line', (text, words) => {
  expect(said(parseMoveList(text).reason)).toContain(words);
});

test('a pasted solution brings its own game and deal, and a bad move by cards stays in the box', () => {
  const paste = (deal, moves) => parsePasted({ game: 'spidercells', deal, moves });
  const opened = (deal, moves) => valueOf(parseReviewLink(valueOf(paste(deal, moves))));
  expect(opened('', solutionSample('bakers-2-p'))).toMatchObject({
    game: { id: 'bakers' },
    deal: 2,
    problem: undefined,
  });
  expect(opened('', POSITIONS)).toMatchObject({ game: { id: 'freecell' }, deal: 2029, moves: ['3b'] });
  expect(opened('2028', BY_CARDS)).toMatchObject({ game: { id: 'freecell' }, problem: undefined });
  expect(said(paste('2028', 'AH out\n9S out').reason)).toMatch(/^Move 2, "9S out", is not legal/);
});

test.each([
  ['eight-off-1-t', 'eight-off', 15],
  ['seahaven-2-sam', 'seahaven', 12],
  ['simple-simon-2-t', 'simple-simon', 7],
])('the end of %s is pasted with no number, and starts where it shows', (name, id, length) => {
  const parts = solutionSample(name).split(/^=+$/m);
  const moves = parts
    .slice(Math.floor(0.85 * parts.length))
    .join('====')
    .replace(/^\s*Move.*/, '');
  const { game, line } = valueOf(
    parseReviewLink(valueOf(parsePasted({ game: 'spidercells', deal: '', moves }))),
  );
  expect([game.id, line.moves.length, game.rules.isWon(line.positions.at(-1))]).toEqual([id, length, true]);
});
