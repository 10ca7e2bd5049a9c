import { expect, test } from 'vitest';
import { stepOf } from '../../../src/core/autoplay';
import { landMove } from '../../../src/core/moves';
import { parseMove } from '../../../src/core/notation';
import { describeMove } from '../../../src/table/overlay/describe';
import { gameOf, homeTo, tableOf, valueOf } from '../../support/games';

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
