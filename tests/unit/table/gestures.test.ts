import { expect, test, vi } from 'vitest';
import { formatCard } from '../../../src/core/card';
import { Session } from '../../../src/play/session';
import { Gestures } from '../../../src/table/input/gestures';
import { Hand } from '../../../src/table/input/hand';
import { arrange } from '../../../src/table/layout/arrange';
import { layOut } from '../../../src/table/layout/layout';
import { manualClock } from '../../support/clock';
import { gameOf, indexOf, tableOf } from '../../support/games';
import { said } from '../../support/words';

const TABLE = {
  1: '2C 4D 7H',
  2: '3C 8S',
  3: '3D KD',
  4: '3H 8C',
  5: '4C 9H 8D',
  6: '3S KS',
  7: '4H KH',
  8: '',
};

/** The input side of a table, wired to a real session. */
function setUp(contents = TABLE, gameId = 'spidercells', mayAmend = true) {
  const base = gameOf(gameId).rules;
  const rules = { ...base, deal: () => tableOf(base, contents) };
  const clock = manualClock();
  const session = Session.begin(rules, { id: 'x', game: gameId, deal: 1, origin: { kind: 'free' } }, clock);
  const complaints = [];
  const layout = () =>
    layOut(rules, session.position, arrange(rules, session.position, { width: 390, height: 660 }));
  const hand = new Hand(rules, {
    position: () => session.position,
    hinted: () => undefined,
    play: (move) => session.play(move),
    amend: (move) => session.amend(move),
    mayAmend: () => mayAmend,
    complain: (complaint) => complaints.push(complaint),
    heldChanged: () => undefined,
  });
  const uncovered = vi.fn();
  const gestures = new Gestures(hand, { layout, open: () => undefined, carry: () => undefined, uncovered });
  const at = (name) => {
    const { places } = layout();
    const laid = places.flatMap(({ cards }) => cards).find(({ card }) => formatCard(card) === name);
    const { x, y } = laid ?? places[indexOf(session.position, name)].box;
    return { x: x + 15, y: y + 10 };
  };
  const press = (from, ...path) => {
    gestures.down(from);
    for (const point of path) gestures.move(point);
    gestures.up(path.at(-1) ?? from, clock.ticks());
  };
  const tap = (name) => {
    clock.pass(500);
    press(at(name));
  };
  const line = () => session.record.steps.join(' ');
  return { hand, gestures, clock, complaints, uncovered, at, press, tap, line };
}

const shifted = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

test('tapping a card again at once goes round its places, as one move', () => {
  const { tap, line } = setUp({ ...TABLE, a: 'AS', b: 'AH', c: 'AD' });
  const lines = Array.from({ length: 5 }, () => (tap('7H'), line()));
  expect(lines).toEqual(['12', '14', '18', '1d', '12']);
});

test('tapping it again later is a new move', () => {
  const { tap, clock, line } = setUp();
  tap('7H');
  clock.pass(3000);
  tap('7H');
  expect(line()).toBe('12 24');
});

const SPIDER = { ...TABLE, 8: '2H', 9: '2S', 0: '2D', s: 'QS '.repeat(20) };

test.each([
  ['sends a card', 1, [TABLE], ['7H']],
  ['is refused', 0, [TABLE], ['9H']],
  ['deals a row', 1, [SPIDER, 'spider-4'], ['s']],
  ['leafs through the stock', 0, [{ 1: '2C', s: 'QS JS' }, 'klondike-1'], ['s', 's']],
  ['selects or puts down a card', 0, [TABLE], ['7H', '8S'], true],
])('a tap that %s asks %i times to be kept from a second', (_, times, game, names, tapToSelect = false) => {
  const { hand, tap, uncovered } = setUp(...game);
  hand.tapToSelect = tapToSelect;
  for (const name of names) tap(name);
  expect(uncovered).toHaveBeenCalledTimes(times);
});

test('a slow press that drifts is a tap', () => {
  const { at, gestures, clock, line } = setUp();
  gestures.down(at('KD'));
  gestures.move(shifted(at('KD'), 9, 9));
  gestures.up(shifted(at('KD'), -10, 6), clock.pass(4000));
  expect(line()).toBe('38');
});

test('a drop goes to the legal place that the card overlaps most, anywhere down its lane', () => {
  const nearer = (name, across) => {
    const { at, press, line } = setUp();
    press(at('7H'), shifted(at(name), across, 450));
    return line();
  };
  expect([nearer('3', -10), nearer('3', 10)]).toEqual(['12', '14']);
});

test('a card that is brought back stays, with no complaint', () => {
  const { at, press, line, complaints } = setUp();
  press(at('7H'), at('4'), shifted(at('7H'), 5));
  expect([line(), complaints]).toEqual(['', []]);
});

test('a refused drop, and a covered card, say why', () => {
  const { at, press, tap, line, complaints } = setUp();
  press(at('7H'), at('6'));
  tap('9H');
  expect(line()).toBe('');
  expect(complaints.map(({ reason }) => said(reason))).toEqual([
    'The 7 of hearts cannot go onto the king of spades in pile 6: it needs a card one rank higher, of the other colour.',
    'The 9 of hearts cannot move: the cards on it do not run down in alternating colours.',
  ]);
});

test('a cancelled press does nothing', () => {
  const { at, gestures, line } = setUp();
  gestures.down(at('7H'));
  gestures.move(at('2'));
  gestures.cancel();
  gestures.up(at('2'), 0);
  expect(line()).toBe('');
});

test('with tap to select, a second tap places the card or puts it back', () => {
  const { hand, tap, line } = setUp();
  hand.tapToSelect = true;
  for (const name of ['7H', '7H', 'KD', 'c']) tap(name);
  expect([line(), hand.held]).toEqual(['3c', undefined]);
});

test('a refused deal points at the empty piles', () => {
  const { tap, complaints } = setUp({ ...TABLE, 9: '2S', s: 'QS '.repeat(10) }, 'spider-4');
  tap('s');
  expect(complaints).toEqual([{ reason: { code: 'cannot-deal', rule: 'fillGapsFirst' }, places: [16, 18] }]);
});

test('with tap to select, a card that refuses the held one is held instead', () => {
  const { hand, tap, line, complaints } = setUp();
  hand.tapToSelect = true;
  for (const name of ['7H', 'KD', 'c']) tap(name);
  expect([line(), complaints.length]).toEqual(['3c', 1]);
});

test('a run that is too long for FreeCell says how many cards may move now', () => {
  const cells = { a: 'KC', b: 'QC', c: 'JC' };
  const { tap, complaints, line } = setUp({ ...TABLE, ...cells, 1: '2C 7H 6S 5D', 8: 'QD' }, 'freecell');
  tap('7H');
  expect([line(), said(complaints[0].reason)]).toEqual([
    '',
    expect.stringContaining('only 2 cards can move now'),
  ]);
});

test('a card that is dropped on any foundation goes to its own', () => {
  const { at, press, line } = setUp({ ...TABLE, h: ['AS', '6H'] }, 'freecell');
  press(at('7H'), at('AS'));
  expect(line()).toBe('1h');
});

test('where a move cannot be taken back, a second tap is a move of its own', () => {
  const { tap, line } = setUp(TABLE, 'spidercells', false);
  tap('7H');
  tap('7H');
  expect(line().split(' ')).toHaveLength(2);
});

test('a right click sends one card home if it can go, and otherwise says why not', () => {
  const { gestures, at, line, complaints, uncovered } = setUp(
    { 1: '3C 2D AS', 2: '9H 2H', 3: '5S' },
    'freecell',
  );
  gestures.rightClick(at('2H'));
  expect([line(), complaints[0].reason.code]).toEqual(['', 'cannot-land']);
  gestures.rightClick(at('AS'));
  expect(uncovered).toHaveBeenCalledOnce();
  expect([line(), complaints.length]).toEqual(['1h', 1]);
});

test('a right click does nothing in a game that plays to no foundation', () => {
  const { gestures, at, line, complaints } = setUp();
  gestures.rightClick(at('7H'));
  expect([line(), complaints]).toEqual(['', []]);
});

const PYRAMID = { s: '2C 9D', w: '4S', 1: '2H', 16: '3C', 22: '6H', 23: '7S', 24: 'KD', 25: '5C', 26: '4H' };

test.each([
  ['a king goes on one tap', 'KD', 'KD', []],
  ['a pair goes on a tap on each, in either order', '6H 7S', '7S6H', []],
  ['the stock’s top card is a card like any other', '4S 9D', '9D4S', []],
  ['a card that does not make 13 says why, and is held instead', '6H 4H 9D', '9D4H', ['not-thirteen']],
  ['a card with no partner in play says what it needs', '5C', '', ['needs-partner']],
  ['a covered card says so, and the held one stays held', '6H 3C 7S', '7S6H', ['cannot-lift']],
  ['a second tap lets a card go', '6H 6H 7S', '', []],
])('in Pyramid %s', (_, taps, moves, codes) => {
  const { tap, line, complaints } = setUp(PYRAMID, 'pyramid');
  taps.split(' ').forEach(tap);
  expect([line(), complaints.map(({ reason }) => reason.code)]).toEqual([moves, codes]);
});

test.each([
  ['4H', '9D'],
  ['9D', '4H'],
])('in Pyramid a drag of %s onto %s makes the pair', (from, to) => {
  const { press, at, line } = setUp(PYRAMID, 'pyramid');
  press(at(from), at(to));
  expect(line()).toBe('9D4H');
});

const GOLF = { s: '2C', w: '5S', 1: '2D 8C 7H 6D', 2: 'QS' };

test('in Golf quick taps up a pile all count, even with Tap to select', () => {
  const { hand, press, at, line, uncovered } = setUp(GOLF, 'golf');
  hand.tapToSelect = true;
  for (const name of ['6D', '7H', '8C', 's']) press(at(name));
  expect(line()).toBe('6D 7H 8C s');
  expect(uncovered).not.toHaveBeenCalled();
});

test('a double tap does not play the card that it has uncovered, and a later tap does', () => {
  const { press, at, clock, line } = setUp(GOLF, 'golf');
  const spot = at('6D');
  press(spot);
  clock.pass(200);
  press(shifted(spot, 4, 4));
  expect(line()).toBe('6D');
  clock.pass(300);
  press(spot);
  expect(line()).toBe('6D 7H');
});

test('in Golf a card that is no neighbour says why', () => {
  const { tap, complaints } = setUp(GOLF, 'golf');
  tap('QS');
  expect(complaints.map(({ reason }) => said(reason))).toEqual([
    'The queen of spades is not one above or below the 5 of spades.',
  ]);
});
