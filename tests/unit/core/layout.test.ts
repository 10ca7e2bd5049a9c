import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { parseLayout } from '../../../src/core/layout';
import { formatPlace } from '../../../src/core/position';
import { explainFrom } from '../../../src/i18n/explain';
import { t } from '../../../src/i18n/t';
import { DEALS, gameOf } from '../../support/games';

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

const FREECELL = DEALS.find(({ game, deal }) => game === 'freecell' && deal === 1);
const TEXT = textOf(FREECELL);

test.each([
  [TEXT.replace('KD ', ''), 'The king of diamonds (KD) is missing.'],
  [
    TEXT.replace('KD', 'KC'),
    'The king of clubs (KC) is there twice: first in pile 1, and again in pile 2. The king of diamonds (KD) is missing.',
  ],
  [TEXT.replace('KD', 'KX'), '"KX" in pile 1 is not a card.'],
  [TEXT.replace(' 6S\n2:', '\n2: 6S'), 'Pile 1 has 6 cards, and needs 7.'],
  [`${TEXT}\n${TEXT}`, 'more than one layout'],
  [JSON.stringify(FREECELL).repeat(2), 'more than one layout'],
  [`${TEXT}\ns: AS`, 'no cards in a place "s"'],
  ['{"piles": 3}', 'not the JSON of a layout'],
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
