import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { formatReviewLink, isLastInDoubt, parseReviewLink } from '../../../src/review/link';
import { moveWords } from '../../../src/i18n/moves';
import { gameOf, lineOf, valueOf, WINS } from '../../support/games';
import { said } from '../../support/words';

const anyWin = fc
  .constantFrom(...WINS)
  .map(({ game, deal, moves }) => ({ game: gameOf(game), deal, moves: moves.split(' ') }));

test('a link reads back', () => {
  fc.assert(
    fc.property(anyWin, fc.nat(49), (win, at) => {
      const reviewed = { ...win, at: Math.min(at, win.moves.length) };
      expect(valueOf(parseReviewLink(formatReviewLink(reviewed)))).toMatchObject({
        ...reviewed,
        problem: undefined,
      });
    }),
  );
});

test('wherever its moves are cut, a link gives only moves of the game, and says where it stops', () => {
  const { game, deal, moves } = WINS.find((win) => win.game === 'spider-2');
  const upToCount = moves.slice(0, moves.indexOf('v') + 2).split(' ');
  const link = formatReviewLink({ game: gameOf(game), deal, moves: upToCount });
  for (let end = link.indexOf('&moves=') + 6; end < link.indexOf('&end='); end++) {
    const { moves: read, problem } = valueOf(parseReviewLink(link.slice(0, end)));
    expect(read).toEqual(moves.split(' ').slice(0, read.length));
    expect(said(problem)).toContain(`cut short at move ${read.length + 1} of`);
  }
});

test.each([
  [
    'game=spidercells&deal=1&moves=1A,1b+2a+3c',
    2,
    'Move 3, "2a", is not legal. The 9 of clubs cannot go to cell A',
  ],
  ['game=spidercells&deal=1&moves=1a+%3Cb%3E', 1, 'Move 2, "<b>", is not legal'],
  ['game=spidercells&deal=1&move=9&moves=1a', 1, 'There is no move "9"'],
  ['game=spidercells&deal=1&move=x&moves=1a', 1, 'There is no move "x"'],
])('%s keeps %i moves', (fragment, length, problem) => {
  const link = valueOf(parseReviewLink(fragment));
  expect([link.moves.length, said(link.problem)]).toEqual([length, expect.stringContaining(problem)]);
});

test.each([
  ['game=spidercells', 'names no deal'],
  ['game=spidercells&deal=12', 'names no moves'],
  ['game=poker&deal=1', '"poker" is not a game'],
  ['game=freecell&deal=0', '"0" is not a deal number'],
])('%s is refused', (fragment, reason) => {
  expect(said(parseReviewLink(fragment).reason)).toContain(reason);
});

test.each([
  ['freecell', '6a 6b 6h', ['3♦ to cell A', '2♣ to cell B', 'A♣ home']],
  ['spidercells', '1a 1b 31', ['6♠ to cell A', '6♦ to cell B', '2♥ to 3♠']],
  ['klondike-3', 's '.repeat(9).trim(), [...Array(8).fill('Draw'), 'Turn over']],
])('the moves of %s in words', (id, played, words) => {
  const { rules } = gameOf(id);
  const { moves, positions } = lineOf(rules, dealPosition(rules, 1), played);
  expect(moves.map((move, turn) => moveWords(positions[turn], move))).toEqual(words);
});

test('of 20,000 moves the first 3,000 are reviewed, and the link says so', () => {
  const moves = ['1a', ...Array.from({ length: 19_999 }, (_, index) => (index % 2 ? 'ba' : 'ab'))];
  const link = valueOf(parseReviewLink(formatReviewLink({ game: gameOf('spidercells'), deal: 1, moves })));
  expect([link.moves.length, said(link.problem)]).toEqual([
    3000,
    expect.stringContaining('only the first 3000'),
  ]);
});

test('where any group may be lifted, a last move is in doubt if a count could have been cut off it', () => {
  const { rules } = gameOf('yukon');
  const isInDoubt = (move) => isLastInDoubt(rules, lineOf(rules, dealPosition(rules, 1), move));
  expect(['45', '45v3'].map(isInDoubt)).toEqual([true, false]);
});
