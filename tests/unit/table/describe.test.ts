import { expect, test } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { applyMove, landMove } from '../../../src/core/moves';
import { parseMove } from '../../../src/core/notation';
import { describeMove } from '../../../src/table/overlay/describe';
import { describeClearing, spotCardLabel } from '../../../src/table/overlay/describe-clearing';
import { gameOf, homeTo, indexOf, tableOf, valueOf } from '../../support/games';

test.each([
  [
    'klondike-3',
    { s: '9C 4D 5S', 1: '<2C> KD' },
    's',
    'Drew the 5 of spades, then the 4 of diamonds, then the 9 of clubs. The stock is empty.',
  ],
  [
    'klondike-1',
    { s: 'AC', w: '7H', 1: '<5C> KD' },
    's',
    'Drew the ace of clubs. The stock is empty. The waste shows the 7 of hearts. The foundations have 1 of 4 cards, up to the ace of clubs.',
  ],
  [
    'freecell',
    { 1: 'QS KS', h: homeTo('JS KH KC KD') },
    '1a',
    'Moved the king of spades from pile 1 to cell A. Every card is home.',
  ],
])('%s, case %#: a screen reader hears all that a move did', (id, contents, token, words) => {
  const { rules } = gameOf(id);
  const before = tableOf(rules, contents);
  const move = valueOf(parseMove(rules, before, token));
  const after = stepOf(rules, before, move, true).reached.at(-1);
  expect(describeMove(before, move, landMove(rules, before, move), after)).toBe(words);
});

test.each([
  [
    'pyramid',
    { s: '2C 9D', 16: '3C', 22: '4H' },
    '9D4H',
    'Took the 9 of diamonds and the 4 of hearts. The 3 of clubs is free. The stock shows the 2 of clubs.',
  ],
  ['pyramid', { s: '2C 9D', 22: '4H' }, 's', 'Drew the 9 of diamonds. The stock shows the 2 of clubs.'],
  [
    'pyramid',
    { w: '2C 9D', 22: '4H' },
    's',
    'Turned the waste over. 2 passes left. The stock shows the 2 of clubs. The waste is empty.',
  ],
  ['tripeaks', { w: '5S', 10: '<QC>', 19: '4H' }, '4H', 'Took the 4 of hearts. The queen of clubs is free.'],
  ['golf', { s: '2C 9D', w: '5S', 1: 'KH' }, 's', 'Drew the 9 of diamonds. The stock has 1 card.'],
])(
  '%s, case %#: a screen reader hears what was cleared, and what came into play',
  (id, contents, token, words) => {
    const { rules } = gameOf(id);
    const before = tableOf(rules, contents);
    const move = valueOf(parseMove(rules, before, token));
    expect(describeClearing(before, move, applyMove(rules, before, move))).toBe(words);
  },
);

test('a card with a spot goes by its row, and a face-down one gives nothing away', () => {
  const position = tableOf(gameOf('pyramid').rules, { 16: '3C', 22: '4H', 23: '<5D>' });
  const labels = ['16', '22', '23'].map((name) => {
    const place = position[indexOf(position, name)];
    return spotCardLabel(position, place, place.cards[place.faceDown]);
  });
  expect(labels).toEqual(['3 of clubs, row 6, covered', '4 of hearts, row 7, free', 'Face-down card, row 7']);
});
