import { expect, test } from 'vitest';
import { formatDeal } from '../../../src/cli/deal';
import { dealPosition } from '../../../src/core/deal';
import { layoutCodeOf, microsoftDealOf, parseLayout } from '../../../src/core/layout';
import { contentsOf, formatPlace } from '../../../src/core/position';
import { explainFrom } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { DEALS, FURTHER, gameOf } from '../../support/games';

const textOf = ({ piles, stock }) =>
  [
    'A title, deal 5',
    ...piles.map((pile, index) => `${(index + 1) % 10}: ${pile}`),
    stock && `s: ${stock}`,
  ].join('\n');

const TYPED = [
  (text) => text,
  (text) => `\n${text.replaceAll('\n', ' \r\n\r\n')}`,
  (text) => text.toLowerCase().replace(/\bt(?=[cdhs]\b)/g, '10'),
  (text) => text.replace(/[<>]/g, '').replace(/^\d: /gm, ''),
  (text) => text.replaceAll(' ', ',\t'),
];

test.each(DEALS)('$game $deal reads back from JSON, and from text however it is typed', (layout) => {
  const { rules } = gameOf(layout.game);
  const texts = [
    JSON.stringify(layout),
    JSON.stringify(layout, null, 2),
    ...TYPED.map((type) => type(textOf(layout))),
  ];
  for (const text of texts)
    expect(parseLayout(rules, text).value.map(formatPlace)).toEqual(
      dealPosition(rules, layout.deal).map(formatPlace),
    );
});

test.each(FURTHER.deals)('$game $deal is printed as it is frozen, and reads back', (layout) => {
  const game = gameOf(layout.game);
  const start = { deal: layout.deal, position: dealPosition(game.rules, layout.deal) };
  const [json, text] = [true, false].map((isJson) => formatDeal(game, start, isJson));
  expect(json).toBe(JSON.stringify(layout));
  const named = text
    .replace('\ns:', '\nStock:')
    .replace('\nr:', '\nReserve:')
    .replace('\nh:', '\nFoundations:')
    .replace('\nw:', '\nWaste:');
  for (const printed of [json, named, ...TYPED.map((type) => type(text))])
    expect(parseLayout(game.rules, printed).value?.map(contentsOf)).toEqual(start.position.map(contentsOf));
});

const [PYRAMID] = FURTHER.deals;

test.each([
  [[...PYRAMID.rows].reverse(), 'hold 7, 6, 5, 4, 3, 2, 1 cards. From the top, they need 1, 2,'],
  [['JD', '2D 9 H', ...PYRAMID.rows.slice(2)], '"9" in pile 3 is not a card'],
])('a slip in the rows of a pyramid is named: case %#', (rows, words) => {
  const { reason } = parseLayout(gameOf('pyramid').rules, JSON.stringify({ ...PYRAMID, rows }));
  expect(explainFrom(t.layout.of, reason)).toContain(words);
});

const FREECELL = DEALS.find(({ game, deal }) => game === 'freecell' && deal === 1);
const TEXT = textOf(FREECELL);

test.each([
  [TEXT.replace('KD ', ''), 'The king of diamonds (KD) is missing.'],
  [
    TEXT.replace('KD', 'KC'),
    'The king of clubs (KC) is there twice: first in pile 1, and again in pile 2. The king of diamonds (KD) is missing.',
  ],
  [TEXT.replace('KD', 'KX'), '"KX" in pile 1 is not a card.'],
  [`${TEXT}\n${TEXT}`, 'more than one layout'],
  [JSON.stringify(FREECELL).repeat(2), 'more than one layout'],
  [`${TEXT}\ns: AS`, 'no place "s"'],
  ['{"piles": [', 'not the JSON of a layout'],
  [' \n', 'There are no cards in it.'],
])('a slip is named: case %#', (text, words) => {
  expect(explainFrom(t.layout.of, parseLayout(gameOf('freecell').rules, text).reason)).toContain(words);
});

test('Spider’s cards are counted by how many of each it has', () => {
  const text = textOf(DEALS.find(({ game }) => game === 'spider-1'));
  const refusal = (changed) =>
    explainFrom(t.layout.of, parseLayout(gameOf('spider-1').rules, changed).reason);
  expect(refusal(text.replace('KS', 'QS'))).toMatch(
    /queen of spades \(QS\) is there more than 8 times.*\(KS\) is missing/,
  );
  expect(refusal(text.replace('KS', 'KH'))).toMatch(
    /"KH" in pile \d+ is of a suit that this game does not use/,
  );
});

const { rules } = gameOf('freecell');
const CODE = layoutCodeOf(dealPosition(rules, 1));
const ROWS = CODE.match(/.{1,16}/g).map((row) => row.match(/../g));
const withSigns = (text) =>
  text.replace(/T/g, '10').replace(/[CDHS]\b/g, (suit) => '♣♦♥♠'['CDHS'.indexOf(suit)]);
const read = (text, order) => {
  const layout = parseLayout(rules, text, order);
  return layout.ok ? layoutCodeOf(layout.value) : explainFrom(t.layout.of, layout.reason);
};
const lines = (rows, between = ' ') => rows.map((row) => row.join(between)).join('\n');

test.each(
  Object.entries({
    'rows under a title': `As dealt on Monday\n\n${withSigns(lines(ROWS, '  '))}\n`,
    'rows with emoji and spaces': withSigns(lines(ROWS)).replace(/[♣♦♥♠]/g, ' $&\ufe0f'),
    'rows from a spreadsheet': `;1;2;3;4;5;6;7;8\n${lines(
      ROWS.map((row) => ['', ...row]),
      ';',
    )};;;;`,
    'numbered rows': lines(
      ROWS.map((row, at) => [at + 1, ...row]),
      '\t',
    ),
    'Freecell Solver’s': `Foundations: H-0 C-0 D-0 S-0\nFreecells: - - - -\n: ${FREECELL.piles.join('\n: ')}`,
    'named piles': FREECELL.piles.map((pile, at) => `Pile ${at + 1}: ${pile}`).join('\n'),
    'piles with no spaces': `Game: 1\n${FREECELL.piles.join('\n').replaceAll(' ', '')}\nGood luck!`,
  }),
)('a layout reads the same as %s', (_, text) => {
  expect(read(text)).toBe(CODE);
});

test('cards in one run are asked about, and then read as the player says', () => {
  const [byRows, byPiles] = [ROWS.flat().join(' '), FREECELL.piles.join(' ')];
  expect(read(byRows)).toContain('row by row or pile by pile');
  expect([read(byRows, 'rows'), read(byPiles, 'piles')]).toEqual([CODE, CODE]);
});

test.each([
  [
    lines(ROWS).replace('KC', 'KD'),
    'first in pile 1, and again in pile 2. The king of clubs (KC) is missing.',
  ],
  [' '.repeat(20_001), '20 kB'],
])('a slip in rows is named: case %#', (text, words) => {
  expect(read(text)).toContain(words);
});

test.each([1, 77, 11982, 1_000_000, 1_000_001])(
  'the layout of deal %i deals the same, and is known up to a million',
  (deal) => {
    const code = layoutCodeOf(dealPosition(rules, deal));
    expect(dealPosition(rules, code)).toEqual(dealPosition(rules, deal));
    expect(microsoftDealOf(rules, code)).toBe(deal <= 1_000_000 ? deal : undefined);
  },
);
