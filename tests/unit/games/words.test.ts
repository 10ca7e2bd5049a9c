import { describe, expect, test } from 'vitest';
import * as t from '../../../src/i18n/compiled/en';
import { passagesOf } from '../../../src/ui/rules/passages';
import { GAMES } from '../../../src/games/catalogue';
import { gameOf } from '../../support/games';

const textOf = (...games) =>
  passagesOf(t, { games })
    .flatMap(({ sentences }) => sentences)
    .join(' ');

describe('the rules page', () => {
  test.each(GAMES)('$id has whole sentences', (game) => {
    for (const { sentences } of passagesOf(t, { games: [game] }))
      expect(sentences.join(' ')).toMatch(/^(?!.*(undefined|NaN|false))\S.*[.:](<\/strong>)?$/);
  });

  test.each([
    [
      'spidercells',
      ['52 cards are dealt face up into 8 piles', 'needs no free cells', 'Cards never leave'],
      ['foundation'],
    ],
    ['freecell', ['one card, plus one for each empty cell', 'doubles', 'Nothing leaves it'], ['Only a king']],
    ['spider-2', ['54 cards', 'The other 50', '5 deals', 'fewer than 10 cards', 'all 8 away'], ['cell']],
    ['yukon', ['21 of the cards lie face down', 'in order or not', 'Only a king'], ['stock', 'twos']],
    [
      'eight-off',
      ['The other 4 start in the cells', 'There are 8 cells', 'of its suit'],
      ['doubles', 'colour'],
    ],
    ['scorpion', ['onto the first 3 piles', 'all 4 away'], ['must have a card first', 'every pile']],
    ['spiderette-1', ['4 deals', 'only the first 3 piles', 'fewer than 7 cards'], ['whenever']],
    [
      'canfield',
      ['13 more form the reserve', 'The other 34', 'king goes on an ace', 'start at the rank', 'left alone'],
      ['Aces are low', 'from its ace', 'twos', 'Nothing is hidden'],
    ],
    [
      'forty-thieves',
      ['8 foundations', 'only once', 'doubles'],
      ['as often as you like', 'cell', 'whole pass'],
    ],
    [
      'pyramid',
      ['in 7 overlapping rows', 'add up to 13', '3 times', '150, 250, 500'],
      ['pile', 'never leave'],
    ],
    ['tripeaks', ['18 of the cards', 'One more starts', 'are neighbours', '200 more', 'only once'], ['pile']],
    [
      'golf',
      ['into 7 piles', 'The other 16', 'not neighbours', 'lower is better'],
      ['turns over', 'foundation'],
    ],
  ])('%s says what it declares, and no more', (id, said, unsaid) => {
    const text = textOf(gameOf(id));
    expect([
      said.filter((part) => !text.includes(part)),
      unsaid.filter((part) => text.includes(part)),
    ]).toEqual([[], []]);
  });

  test('what differs within a family is said of each game by name', () => {
    const text = textOf(...gameOf('klondike-1').family.games);
    expect(text).toContain('Draw 1: Each tap turns 1 card. Draw 3: Each tap turns 3 cards. You may play');
    expect(text).toContain('Draw 3: 20 off for turning the waste over, after the first 3 times.');
  });

  test('a variant has a part of its own, with only what sets it apart', () => {
    const passages = passagesOf(t, gameOf('klondike-1').family);
    const at = passages.findIndex(({ heading }) => heading === 'Vegas');
    const [plain, vegas] = [passages.slice(0, at), passages.slice(at)].map((some) =>
      some.flatMap(({ sentences }) => sentences).join(' '),
    );
    expect(plain).not.toMatch(/Vegas|money/);
    expect(vegas).toMatch(/Draw 1: .* only once\. Draw 3: .* 3 times\..* pay 52/);
    expect(vegas).not.toContain('Each tap');
  });
});
