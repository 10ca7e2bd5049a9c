import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { parseMove } from '../../../src/core/notation';
import { parseMoveList } from '../../../src/review/solutions/list';
import { gameOf, homeTo, lineOf, tableOf, valueOf } from '../../support/games';
import { said } from '../../support/words';

const { rules } = gameOf('freecell');
const RUN = 'QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS'.split(' ');

const frees = [0, 1, 2, 3, 4].flatMap((cells) => [0, 1, 2, 3].map((piles) => [cells, piles]));

test.each(frees)(
  'with %i cells and %i other piles empty, the longest run moves and one card more does not',
  (cells, piles) => {
    const most = (cells + 1) * 2 ** piles;
    const filled = [...'abcd'.slice(cells), ...'345678'.slice(piles)].map((name) => [name, 'KD']);
    for (let count = 1; count <= RUN.length; count++) {
      const parent = ['KS', ...RUN][RUN.length - count];
      for (const target of [parent, '']) {
        const position = tableOf(rules, {
          ...Object.fromEntries(filled),
          1: `5C ${RUN.join(' ')}`,
          2: target,
        });
        const { reason } = parseMove(rules, position, `12v${count.toString(16)}`);
        if (count <= most) expect(reason).toBeUndefined();
        else expect(said(reason)).toMatch(new RegExp(`only ${most} cards? can move`));
      }
    }
  },
);

test.each([
  ['h2s', 'nothing leaves a foundation'],
  ['2h', 'each suit goes up in order'],
  ['3h', 'each suit goes up in order'],
])('%s is refused: %s', (token, reason) => {
  const position = tableOf(rules, { 2: '3H', 3: '4S', h: homeTo('2S') });
  expect(said(parseMove(rules, position, token).reason)).toContain(reason);
});

test.each(['\n', '\r\n'])(
  'the whole output of Freecell Solver is a win, with %j between lines',
  (newline) => {
    const output = readFileSync(new URL('../../fixtures/fc-solve-deal-1.txt', import.meta.url), 'utf8');
    const tokens = valueOf(parseMoveList(output.replaceAll('\n', newline))).tokens;
    expect([tokens.length, rules.isWon(lineOf(rules, dealPosition(rules, 1), tokens).end)]).toEqual([
      115,
      true,
    ]);
  },
);

test('its output for a deal that it cannot solve holds no moves', () => {
  const output =
    'I could not solve this game.\nTotal number of states checked is 5.\nThis scan generated 9 states.\n';
  expect(valueOf(parseMoveList(output)).tokens).toEqual([]);
});
