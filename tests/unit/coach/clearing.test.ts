import { expect, test } from 'vitest';
import { remarksOn } from '../../../src/coach/remarks';
import { dealPosition } from '../../../src/core/deal';
import { drawbackOf } from '../../../src/core/explain/drawback';
import { obstacleTo } from '../../../src/core/explain/obstacle';
import { passedOverBy } from '../../../src/core/explain/obvious';
import { reasonFor } from '../../../src/core/explain/reason';
import { formatLine } from '../../../src/core/notation';
import { formatPlace, stockOf } from '../../../src/core/position';
import { positionOf, viewOf } from '../../../src/core/view';
import { scenesOf } from '../../../src/hints/walkthrough';
import { hintWords, objectionWords } from '../../../src/i18n/reasons';
import { failureOf } from '../../../src/puzzles/failure';
import { adviceOn, hastyCoach } from '../../support/coaching';
import { gameOf, lineOf, tableOf } from '../../support/games';

/** `moves` are made first. A table that has no stock left shows every card that matters. */
function seen(id, table, moves = []) {
  const game = gameOf(id);
  const { rules } = game;
  const line = lineOf(
    rules,
    typeof table === 'number' ? dealPosition(rules, table) : tableOf(rules, table),
    moves,
  );
  const start = positionOf(rules, viewOf(line));
  return { game, rules, line, start, movesOf: (tokens) => lineOf(rules, start, tokens).moves };
}

// prettier-ignore
test.each([
  ['tripeaks', 1, '5C 4C', 'Take the 5 of clubs. From here, 2 cards can go in a row.'],
  ['tripeaks', { 1: '<9C>', 4: '5C', 2: '9D', w: '4D' }, '5C', 'Take the 5 of clubs. Turns a card.'],
  ['tripeaks', { 1: '5C', 2: '9D', w: '4D' }, '5C', 'Take the 5 of clubs. Clears a peak.'],
  ['golf', { 1: '9C 5C', w: '4D', s: '2C' }, '5C s', 'Take the 5 of clubs. Uncovers the 9 of clubs.'],
  ['golf', { 1: '9C', w: '4D', s: '2C' }, 's', 'Draw from the stock. No card can go now.'],
  ['pyramid', 1, 'QHAS s', 'Pair the queen of hearts with the ace of spades. Clears two more cards.'],
  ['pyramid', { 2: 'KC', 3: '5C' }, 'KC', 'Take the king of clubs. A king needs no partner.'],
  ['pyramid', { 1: '9C', 2: '8D', 3: '5C' }, '8D5C', 'Pair the 8 of diamonds with the 5 of clubs. Clears a row.'],
  ['pyramid', { 1: '9C', w: '2C 4D 3C' }, 's s 9C4D', 'Draw until the 4 of diamonds comes up. It makes 13 with the 9 of clubs.'],
])('%s %j: the plan %s is told: %s', (id, table, tokens, words) => {
  const { rules, start, movesOf } = seen(id, table);
  const plan = movesOf(tokens);
  expect(hintWords(start, plan[0], reasonFor(rules, start, plan, 'rearranges'))).toBe(words);
});

// prettier-ignore
test.each([
  ['golf', { 1: '9C 6C 5C', 2: '3C', w: '4D', s: '2C' }, '5C 6C s', '3C s', 'Why not take the 3 of clubs? That way clears 1 card, and the better plan clears 2.'],
  ['golf', { 1: '6D 9C', 2: '5C', w: '4D', s: '2C' }, 's', '5C s', 'Why not take the 5 of clubs? That way uses up the 5 of clubs, which the 6 of diamonds may need.'],
  ['golf', { 1: 'AD 9C', 2: '3C 2C', 3: '4C', w: '2D 2H 2S 3D', s: '7C' }, '4C s', '2C 3C s', 'Why not take the 2 of clubs? After that, no card is left that can clear the ace of diamonds.'],
  ['golf', { 1: '9C 5C', 2: '5D', w: '4D', s: '2C' }, '5C s', '5D s', 'Why not take the 5 of diamonds? That way leaves the 9 of clubs covered.'],
])('%s %j: beside %s, %s is told: %s', (id, table, better, worse, words) => {
  const { rules, start, movesOf } = seen(id, table);
  const [move, ...rest] = movesOf(worse);
  expect(objectionWords(start, move, drawbackOf(rules, start, movesOf(better), move, rest))).toBe(words);
});

test('a draw fails a puzzle of the longest chain by ending it', () => {
  const { rules, start, movesOf } = seen('tripeaks', 1);
  expect(failureOf(rules, 'longest-chain', start, movesOf('5C 4C'), movesOf('s')[0]).code).toBe('ends-chain');
});

test('only a card on the table is said to need another', () => {
  const { rules, start, movesOf } = seen('pyramid', { 1: 'JC', 2: 'JH', 3: '2D', w: '2H' });
  expect(obstacleTo(rules, start, movesOf('JH2H'), movesOf('JH2D')[0])).toBeUndefined();
});

test.each([
  ['s', '5C'],
  ['3C', '5C'],
  ['5C', undefined],
])('a hint of %s passes over %s, which starts the longest chain', (hinted, obvious) => {
  const { rules, start, movesOf } = seen('golf', { 1: '9C 6C 5C', 2: '3C', w: '4D', s: '2C' });
  const reason = reasonFor(rules, start, movesOf(hinted), 'rearranges');
  expect(passedOverBy(rules, start, movesOf(hinted)[0], reason)).toEqual(obvious && movesOf(obvious)[0]);
});

test.each([
  ['golf', { 1: '9C 6C 5C', 2: '3C', w: '4D' }, '5C 6C', 0, 'salvages'],
  ['golf', { 1: '9C', w: '4D' }, '', 0, 'nothing'],
  ['golf', { 1: '3C', 2: '4C 5C', w: '4D' }, '5C 4C 3C', 1, 'wins'],
  ['pyramid', { 1: '9C', 2: '5C', w: '8D 2D' }, 's 8D5C', 0, 'fetches-partner'],
  ['pyramid', { 1: '9C', 2: '5C', w: '8D 4D' }, 's 8D5C 9C4D', 1, 'fetches-partner'],
])(
  '%s %j: with nothing hidden, the coach wins if it can and else goes on clearing',
  (id, table, moves, chance, code) => {
    const { game, rules, line } = seen(id, table);
    const advice = adviceOn(hastyCoach(game), line);
    expect([formatLine(rules, line.end, advice.plan).join(' '), advice.chance, advice.reason.code]).toEqual([
      moves,
      chance,
      code,
    ]);
  },
);

test('the picture of a plan that takes the stock’s top does not show the next card', () => {
  const { rules, line, movesOf } = seen('pyramid', 1, 's');
  const stocks = scenesOf(rules, line.end, movesOf('QHAC')).map(({ position }) =>
    formatPlace(stockOf(position)),
  );
  expect(stocks.map((cards) => cards.split(' ').at(-1))).toEqual(['AC', '<4D>']);
});

test('the luck of Pyramid’s last draws is measured from the mean of what they could show', () => {
  const { game, line } = seen('pyramid', 3, Array(23).fill('s'));
  const remarks = [...remarksOn(hastyCoach(game), line)].filter(Boolean);
  // One card is unseen before the last of them, so it could show no other.
  expect([remarks[22].blind.expected, remarks[23].chance]).toEqual([1, 1]);
});

test.each([
  // It begins a chain in sight that is as long.
  ['tripeaks', 2, [], '7C 8S 9D 8C 7S', '7S 8S 9D', { code: 'clears-fewer' }],
  // The 4 of diamonds lies in front of the 9 of diamonds.
  ['pyramid', 4, 'QHAS 8H5S', 's', '9S4D', { card: { rank: 4, suit: 'D' }, other: { rank: 9, suit: 'D' } }],
  // It turns a card.
  ['tripeaks', 1, 's s s s s 9D s 3C 4C', 's', '5C', { code: 'fewer-fits' }],
])(
  '%s deal %i after %s: beside %s, nothing untrue is said of %s',
  (id, deal, made, better, worse, untrue) => {
    const { rules, start, movesOf } = seen(id, deal, made);
    const [move, ...rest] = movesOf(worse);
    expect(drawbackOf(rules, start, movesOf(better), move, rest[0] && rest)).not.toMatchObject(untrue);
  },
);
