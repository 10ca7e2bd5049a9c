import { expect, test } from 'vitest';
import { formatDeal } from '../../../src/cli/deal';
import { formatCard } from '../../../src/core/card';
import { dealPosition, hasDeal, isLayoutCode, parseDealNumber } from '../../../src/core/deal';
import { codeOf, parseLayout, parsePartlyKnown } from '../../../src/core/layout';
import { cardsIn, contentsOf, formatPlace, placesOf } from '../../../src/core/position';
import { isUsual } from '../../../src/core/usual';
import { viewOf } from '../../../src/core/view';
import { GAMES } from '../../../src/games/catalogue';
import { explainFrom } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { carriedGame, parseCarriedGame } from '../../../src/storage/carried-game';
import { findSyncLink, gameFragment } from '../../../src/sync/links';
import { gameOf } from '../../support/games';
import { playedAtRandom, sample, thrownDown } from '../../support/positions';
import { recordOf } from '../../support/records';

/** An empty foundation is the same wherever it stands. */
const shown = (position) =>
  position.filter(({ kind, cards }) => kind !== 'foundation' || cards.length > 0).map(contentsOf);
const outcome = (layout) => (layout.ok ? shown(layout.value) : explainFrom(t.layout.of, layout.reason));
const read = (id, text, order) => outcome(parseLayout(gameOf(id).rules, text, order));
const dealt = (id, deal) => shown(dealPosition(gameOf(id).rules, deal));
const printed = (game, position, isJson = false) => formatDeal(game, { deal: null, position }, isJson);
const without = (text, label) => text.replace(new RegExp(`^${label}:.*`, 'gm'), '');

test.each(GAMES)('any position of $id reads back from what deal prints, and from its code', (game) => {
  const { rules, id } = game;
  const played = [3, 40, 150].map((moves) => playedAtRandom(rules, moves, moves));
  expect(played.map((position) => isUsual(rules, position))).toEqual([true, true, true]);
  for (const position of [...played, ...[1, 20, 52].map((count) => thrownDown(rules, count, count))]) {
    for (const isJson of [true, false])
      expect(read(id, printed(game, position, isJson))).toEqual(shown(position));
    if (rules.isWon(position)) continue;
    const code = codeOf(rules, position);
    expect([isLayoutCode(code), hasDeal(rules, code), hasDeal(rules, code.slice(0, -2))]).toEqual([
      true,
      true,
      false,
    ]);
    expect(dealPosition(rules, code).map(contentsOf)).toEqual(position.map(contentsOf));
  }
});

test.each(GAMES.filter(({ rules }) => !rules.clears))('the foundations of $id are worked out', (game) => {
  const position = thrownDown(game.rules, 5, 30);
  expect(read(game.id, without(printed(game, position), 'h')).toSorted()).toEqual(shown(position).sort());
});

test.each(GAMES.filter(({ adviser }) => adviser === 'coach'))(
  '?? for what is hidden in $id gives the same view',
  (game) => {
    const position = playedAtRandom(game.rules, 7, 12);
    const blind = printed(game, position)
      .replace(/<\w\w>/g, '??')
      .replace(/^s: .*/m, (line) =>
        line.replace(/\w\w/g, (name, at) => (at === 3 && position[0].showsTop ? name : '??')),
      );
    const view = (start) => viewOf({ moves: [], positions: [start] });
    expect(view(parsePartlyKnown(game.rules, blind).value.position)).toEqual(view(position));
    expect(read(game.id, blind)).toContain('needs every card');
  },
);

const SAVED = [
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}\r\n`,
  (text) => `My game\n\n${text}\n\n`,
];

test.each([
  ['freecell', 77, 'board-77-piles.txt'],
  ['freecell', 77, 'board-77-rows.txt'],
  ['freecell', 2025, 'freecell-2025-solvitaire.json'],
  ['klondike-1', 2026, 'klondike-2026-talon.txt'],
  ['klondike-3', 2027, 'klondike-2027-digits.txt'],
])('%s deal %i is read from %s', (id, deal, name) => {
  for (const save of SAVED) expect(read(id, save(sample(name)))).toEqual(dealt(id, deal));
});

test('lonelybot’s lower-case suits lie face down, its stock is dealt from the end, and its foundations are lists', () => {
  const position = playedAtRandom(gameOf('klondike-3').rules, 4, 60);
  const names = ({ cards, faceDown, kind }) =>
    cards.map((card, at) =>
      formatCard(card)
        .replace('T', '10')
        .replace(/.$/, (suit) => (kind === 'pile' && at < faceDown ? suit.toLowerCase() : suit)),
    );
  const json = {
    'tableau piles': placesOf(position, 'pile').map(names),
    stock: names(position[0]),
    waste: names(position[1]),
    foundation: placesOf(position, 'foundation').map(names),
  };
  expect(json.foundation.flat()).not.toEqual([]);
  expect(read('klondike-3', JSON.stringify(json))).toEqual(shown(position));
});

const deckOf = (id, deal) => {
  const position = dealPosition(gameOf(id).rules, deal);
  const cards = [
    ...cardsIn(position, 'pile'),
    ...cardsIn(position, 'waste'),
    ...cardsIn(position, 'stock').reverse(),
  ];
  return cards.map(formatCard).join(' ');
};

test.each(['pyramid', 'tripeaks'])(
  'a deck of %s is its rows and then its stock, and may lack no card',
  (id) => {
    expect(read(id, deckOf(id, 9))).toEqual(dealt(id, 9));
    expect(read(id, deckOf(id, 9).replace(/.{30}/g, '$&\n'))).toEqual(dealt(id, 9));
    expect(read(id, deckOf(id, 9).replace('KS', ''))).toContain('(KS) is missing');
  },
);

test('ms617 is a deal number', () => {
  expect(parseDealNumber(gameOf('freecell').rules, ' MS617').value).toBe(617);
  expect(read('freecell', 'ms617\r\n')).toEqual(dealt('freecell', 617));
});

const MID = sample('freecell-2024-after-14.txt');
const PILES = MID.match(/^:.*/gm).map((line) => line.slice(2).split(' '));
const rowsWith = (gap, between) =>
  Array.from({ length: 9 }, (_, row) => PILES.map((pile) => pile[row] ?? gap).join(between)).join('\n');

test.each([
  without(MID, 'Foundations'),
  MID.replace(/H-A.*/, 'AH, 2C'),
  MID.replaceAll(' ', ';'),
  `cells 2s\n${PILES.map((pile, at) => `${at + 1}. ${pile}`).join('\n')}`,
  ...[rowsWith('  ', '  '), rowsWith('--', ' '), rowsWith('', ',')].map((rows) => `Cells: 2S\n${rows}`),
])('a position in mid-game reads the same: case %#', (text) => {
  expect(read('freecell', text).toSorted()).toEqual(read('freecell', MID).toSorted());
  expect(read('freecell', MID).slice(0, 6)).toEqual(['2S', '', '', '', 'AH', 'AC 2C']);
});

const LATE = ['', 'KS QH', '', 'KH QS JD', 'KD', '', 'KC', ''];
const lateWith = (line) => LATE.map(line).join('\n');
const NUMBERED = lateWith((pile, at) => `${at + 1}: ${pile}`);
const lateRows = (gap, between) =>
  [0, 1, 2].map((row) => LATE.map((pile) => pile.split(' ')[row] || gap).join(between)).join('\n');

test.each([
  `Cell: QD\nTableau:\n${lateWith((pile, at) => `Cascade ${at + 1}: ${pile ? `${pile}.` : 'none'}`)}`,
  `Free cells:\nQD\nPiles:\n${lateWith((pile) => pile.replaceAll(' ', '-') || '-')}`,
  `${NUMBERED}\nFree-cells =\nQD`,
  `Cells: QD\n${lateWith((pile, at) => `${at}: ${pile}`)}`,
  `Cells: QD\n-${lateWith((pile) => pile)}`,
  `Cells: ♦Q\n${NUMBERED.replace(/(\w)([CDHS]) ?/g, (_, rank, suit) => `${'♣♦♥♠'['CDHS'.indexOf(suit)]}${rank}、`)}`,
  `Why will the QS not move?\nCells: QD\n${lateRows('  ', '  ')}`,
  `Cells,QD\n${lateRows('', ',')}`,
])('a typed position keeps its cells and its empty piles where they are: case %#', (text) => {
  const places = read('freecell', text);
  expect([places[0], ...places.slice(-8)]).toEqual(['QD', '', 'KS QH', '', 'KH QS JD', 'KD', '', 'KC', '']);
});

test('Freecell Solver’s spaces say which cell a card is in', () => {
  expect(read('freecell', MID.replace('  2S', '          2S')).slice(0, 4)).toEqual(['', '', '2S', '']);
});

const PYRAMID = printed(gameOf('pyramid'), thrownDown(gameOf('pyramid').rules, 1, 52));
const GOLF = printed(gameOf('golf'), playedAtRandom(gameOf('golf').rules, 2, 12));
const CANFIELD = printed(gameOf('canfield'), dealPosition(gameOf('canfield').rules, 1));

test('what has been played in Golf may be left out, and Canfield’s first rank follows from the cards', () => {
  const { value } = parseLayout(gameOf('golf').rules, GOLF.replace(/^w: .*(\w\w)$/m, 'Foundations: $1'));
  expect(formatPlace(value[1]).slice(-2)).toBe(/^w: .*(\w\w)$/m.exec(GOLF)[1]);
  expect(value[1].cards).toHaveLength(13);
  expect(read('canfield', without(CANFIELD, 'h'))).toEqual(dealt('canfield', 1));
});

test.each([
  [
    'freecell',
    sample('board-77-mistyped.txt'),
    'lines 1 and 6. The 8 of hearts (8H) is there twice: first in pile 1, and again in pile 6. The 9 of spades (9S) is missing.',
  ],
  [
    'freecell',
    sample('board-77-piles.txt').replace('6d', '6d and then it is stuck for good, I think'),
    'line 3. "and" in pile 3 is not a card',
  ],
  ['freecell', MID.replace(': KD', ': KD on its own'), 'line 5. "on" in pile 3'],
  ['freecell', MID.replace('AD ', ''), '(AD) is missing'],
  ['freecell', MID.replace('C-2', 'C-3'), '(3C) is there twice'],
  ['freecell', MID.replace('  2S', ' 2S KD QC TD 6S'), 'line 2. It has more than this game’s 4 cells'],
  ['freecell', MID.replace('Freecells:  2S', 'a: 2S KD'), 'Cell A holds only one card'],
  ['freecell', sample('board-77-rows.txt').replace('A♥  ', ''), 'line 5. Its cards do not line up'],
  ['freecell', `Cells: QD\nZelle: QC\n${NUMBERED}`, 'line 2. This game has no place "zelle"'],
  ['freecell', `Cells: QD\nand also QC\n${NUMBERED}`, 'line 2. "and" in pile 1'],
  ['golf', GOLF.replace(/^s: .*/m, 'Stock: 12 cards'), 'line 10. "cards" in the stock is not a card'],
  ['spidercells', MID, 'no place "foundations"'],
  ['freecell', sample('klondike-2026-talon.txt'), 'no place "talon"'],
  ['freecell', sample('klondike-2027-digits.txt'), 'another game'],
  ['klondike-1', sample('klondike-2027-digits.txt').slice(1), '155 digits'],
  ['klondike-1', sample('klondike-2027-digits.txt').replace('012', '142'), '"142" in pile 1 is not a card'],
  ['freecell', '<deal><card rank="1" suit="3"/></deal>', 'not in a form'],
  ['freecell', '{"columns": [[1, 2]]}', 'not in a form'],
  ['pyramid', PYRAMID.replace(/\npass.*|$/, '\npass: 4'), 'pass: 3'],
  ['pyramid', PYRAMID.replace(/7[CD]|6C/g, '--'), 'one of these is missing: 7C, 7D'],
  ['canfield', `1: ${'A23456789TJQK'.replace(/./g, '$&S$&H$&C')}`, 'more than one way'],
])('a slip in %s is named: case %#', (id, text, words) => {
  expect(read(id, text)).toContain(words);
});

test('a stock that is left out among ?? does not go home', () => {
  const text = without(sample('klondike-2026-talon.txt'), 'Talon').replace(/<..>/g, '??');
  const { reason } = parsePartlyKnown(gameOf('klondike-1').rules, text);
  expect(explainFrom(t.layout.of, reason)).toContain('It has 28 cards, and needs 52.');
});

test('the stock of a later pass is known, unless it has ??, and may run on over lines', () => {
  const { rules } = gameOf('pyramid');
  const text = printed(gameOf('pyramid'), dealPosition(rules, 1)).replace(/^s:( \w\w){9}/m, '$&\n');
  const unseen = (start) => viewOf({ moves: [], positions: [start] }).start[0].unseen;
  const start = (typed) => parsePartlyKnown(rules, typed).value.position;
  const later = `${text}Pass: 2 of 3`;
  const starts = [text, later, later.replace(/\w\w\nPass/, '??\nPass')].map(start);
  expect([...starts, dealPosition(rules, codeOf(rules, starts[1]))].map(unseen)).toEqual([23, 0, 23, 0]);
});

test('the rows of a pyramid that have gone may be left out', () => {
  expect(read('pyramid', 'KS\n6H 7H').slice(-28, -24)).toEqual(['KS', '6H', '7H', '']);
});

test('?? cannot stand for a card in sight', () => {
  const { reason } = parsePartlyKnown(
    gameOf('klondike-1').rules,
    sample('klondike-2026-talon.txt').replace('KD', '??'),
  );
  expect(explainFrom(t.layout.of, reason)).toBe(
    'Check line 3. A card in pile 2 lies face up, so it cannot be ??.',
  );
});

test('a code is refused if a cell is overfull or a foundation out of order', () => {
  const { rules } = gameOf('freecell');
  const code = codeOf(rules, parseLayout(rules, MID).value);
  expect(code).toMatch(/^0-2S----AH-AC2C---QCTD6S/);
  const bad = [code.replace('AC2C', '2CAC'), code.replace('-2S-', '-2SKD-').replace('-KD-', '--')];
  expect(bad.map((damaged) => hasDeal(rules, damaged))).toEqual([false, false]);
});

test('a game from a position goes to another device whole', async () => {
  const { rules } = gameOf('freecell');
  const game = { game: 'freecell', deal: codeOf(rules, parseLayout(rules, MID).value), steps: ['1b'] };
  const link = findSyncLink(
    `#${gameFragment(carriedGame(recordOf({ ...game, status: 'playing' }), [], []))}`,
  );
  expect((await parseCarriedGame(link.value.items)).value.games).toMatchObject([game]);
});
