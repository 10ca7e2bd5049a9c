import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { layoutCodeOf } from '../../../src/core/layout';
import { applyMove } from '../../../src/core/moves';
import { formatLine } from '../../../src/core/notation';
import { formatPlace } from '../../../src/core/position';
import { parseReviewLink } from '../../../src/review/link';
import { parsePasted } from '../../../src/review/pasted';
import { nextHome } from '../../../src/review/solutions/homing';
import { parseMoveList } from '../../../src/review/solutions/list';
import { readSolution } from '../../../src/review/solutions/reading';
import { standardForm } from '../../../src/review/solutions/standard-form';
import { anyChoices } from '../../support/arbitraries';
import { gameOf, homeTo, lineOf, tableOf, valueOf, wander } from '../../support/games';
import { CATALOGUED, SOLVED, solverOutput } from '../../support/solutions';
import { solveDeal } from '../../support/solving';
import { said } from '../../support/words';

const { rules } = gameOf('freecell');
const read = (deal, text) => readSolution(rules, dealPosition(rules, deal), valueOf(parseMoveList(text)));
const BODY = CATALOGUED.replace(/.*\n/, '');

test.each([
  '#100 Anonymous\n',
  '',
  '100 Ann Other\n\n',
  '100\n',
  'FreeCell game no. 100 (4 cells)\r\nsolved by Bö\r\n',
  '\uFEFF＃１００\t4 freecells\n',
])('a catalogue’s solution wins under the title %j, by Microsoft’s rule', (title) => {
  const { moves, end, fault, reading } = read(100, title + BODY);
  expect([moves.length, rules.isWon(end), fault, reading]).toEqual([91, true, undefined, 'microsoft']);
});

function winPasted(deal, moves) {
  const link = valueOf(parseReviewLink(valueOf(parsePasted({ game: 'spidercells', deal, moves }))));
  return [
    link.game.id,
    link.deal,
    rules.isWon(lineOf(rules, dealPosition(rules, link.deal), link.moves).end),
  ];
}

test.each(['-sam', '-p -t -sam', '-sam -snx', '-p', '-t'])(
  'the positions that fc-solve %s prints give the deal, and have no title',
  (options) => {
    expect(valueOf(parseMoveList(solverOutput(options))).title).toBeUndefined();
    expect(winPasted('', solverOutput(options))).toEqual(['freecell', 1, true]);
  },
);

test.each(['-m', '-m -sn'])('fc-solve %s names no deal, so that is typed or stands above it', (options) => {
  const moves = solverOutput(options);
  expect(valueOf(parseMoveList(moves)).title).toBeUndefined();
  expect(winPasted('1', `$ fc-solve ${options} board.txt\n${moves}`)).toEqual(['freecell', 1, true]);
  expect(winPasted('', `Game #1\n${moves}`)).toEqual(['freecell', 1, true]);
});

test('a list with no counts is searched for the runs that make it win', () => {
  const bare = [2, 3, 4, 5, 6, 7, 8, 9].map((deal) =>
    read(deal, solveDeal('freecell', deal).moves.join(' ').replace(/v\w/g, '')),
  );
  expect(bare.filter(({ end, fault }) => fault || !rules.isWon(end))).toEqual([]);
  expect(bare.some(({ reading }) => reading === 'runs')).toBe(true);
});

test('Raymond’s rule sends home a card that Microsoft’s keeps, and the cautious one keeps a two', () => {
  const goes = (contents) =>
    ['microsoft', 'raymond', 'cautious'].map((rule) => !!nextHome(tableOf(rules, contents), rule));
  expect(goes({ 1: '5H', h: homeTo('4H 2D 3C 3S') })).toEqual([false, true, false]);
  expect(goes({ 1: '5H', h: homeTo('4H AD 3C 3S') })).toEqual([false, false, false]);
  expect(goes({ 1: '2H', h: homeTo('AH') })).toEqual([true, true, false]);
});

test('a list that is legal as written is read as written, and a mistyped first line is no title', () => {
  expect(read(100, '72 63 8a')).toEqual(lineOf(rules, dealPosition(rules, 100), '72 63 8a'));
  expect(read(100, '72 63 oops\n8a').fault).toMatchObject({ at: 3, token: 'oops' });
});

test('a pasted title names the deal, and a list that fits no reading goes as far as its best', () => {
  const moves = CATALOGUED.replace('6h 4b', '6h 44');
  const link = valueOf(parseReviewLink(valueOf(parsePasted({ game: 'spidercells', deal: '', moves }))));
  expect(link).toMatchObject({
    game: { id: 'freecell' },
    deal: 100,
    reading: 'microsoft',
    problem: { token: '44' },
  });
  expect([link.moves.length > 31, read(100, moves).fault.at]).toEqual([true, 32]);
});

test('a list past its limit is refused', () => {
  expect(said(parseMoveList(' '.repeat(4_000_001)).reason)).toContain('4 MB');
});

test('the standard form of a catalogue’s game is the catalogue’s', () => {
  expect(standardForm(rules, 100, read(100, CATALOGUED))).toBe(`#100\n${BODY}`);
});

function settled(position) {
  const move = nextHome(position, 'microsoft');
  return move
    ? settled(applyMove(rules, position, move))
    : position.filter(({ kind }) => kind !== 'foundation').map(formatPlace);
}

test('any game, also of a layout and with no autoplay, comes back from its standard form', () =>
  fc.assert(
    fc.property(fc.nat(60), anyChoices(30), fc.boolean(), (made, choices, isOwn) => {
      const start = SOLVED.positions[0];
      const moves = [
        ...SOLVED.moves.slice(0, made + 1),
        ...wander(rules, SOLVED.positions[made + 1], choices).moves,
      ];
      const line = lineOf(rules, start, formatLine(rules, start, moves));
      const text = standardForm(rules, isOwn ? layoutCodeOf(start) : 1, line);
      const { end, fault } = read(1, text);
      expect([fault, settled(end)]).toEqual([undefined, settled(line.end)]);
    }),
  ));

test('Freecell Solver’s later cells and tenth pile have the notation’s names', () => {
  const tokensOf = (text) => valueOf(parseMoveList(text)).tokens;
  expect(tokensOf('Move a card from stack 0 to freecell 7')).toEqual(['1k']);
  const printed = (cell, last) => `Freecells:${' '.repeat(16)}${cell}\n${': 2C\n'.repeat(9)}: ${last}\n`;
  expect(tokensOf(printed('', '3C 4C') + printed('  4C', '3C'))).toEqual(['0e']);
  expect(tokensOf('#1\nSolution de Marie\n1e 2f\n3a')).toEqual(['1e', '2f', '3a']);
});
