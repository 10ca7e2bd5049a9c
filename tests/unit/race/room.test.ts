import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dealPosition } from '../../../src/core/deal';
import { GAMES } from '../../../src/games/catalogue';
import { isOver, nextRoster, roomOf } from '../../../src/race/room';
import { percentDone } from '../../../src/race/standings';
import { lineOf, winOf, WINS } from '../../support/games';
import { documentOf, packed, startOf, winTaking } from '../../support/racing';

const IDS = [...'abcdefghijklmno'];
const LINES = [0, 1, 2].map((extra) => packed('spidercells', 1, winTaking(extra)));
const SHORTEST = winOf('spidercells', 1).length;

const player = (id, fields) => ({ ...documentOf({ name: id, ticket: IDS.indexOf(id), ...fields }), id });
const entry = (fields) => ({ round: 1, by: 'a', moves: 0, percent: 0, ...fields });
const won = (extra, fields) => entry({ end: 'won', line: LINES[extra], ...fields });

/** A round that the first of these players started. */
const roundWith = (...entries) =>
  entries.map((one, index) =>
    player(IDS[index], {
      entries: one ? [one] : [],
      starts: index ? [] : [startOf(IDS.slice(0, entries.length))],
    }),
  );

const rowsOf = ({ rounds }) =>
  rounds.at(-1).standings.map(({ id, place, state }) => `${id} ${place ?? state}`);

const anyId = fc.constantFrom(...IDS);
const anyRound = fc.integer({ min: 1, max: 2 });
const anyDocument = fc
  .record({
    id: anyId,
    sequence: fc.nat(2),
    ticket: fc.nat(3),
    name: fc.constantFrom('Ann', 'Bo', ''),
    left: fc.boolean(),
    chosen: fc.record({ turn: fc.nat(1), terms: fc.record({ minutes: fc.nat() }) }),
    starts: fc.array(fc.tuple(fc.shuffledSubarray(IDS, { minLength: 8, maxLength: 12 }), anyRound), {
      maxLength: 2,
    }),
    entries: fc.array(
      fc.record({
        round: anyRound,
        by: anyId,
        moves: fc.nat(3),
        percent: fc.nat(2),
        end: fc.constantFrom(undefined, 'won', 'won', 'gave-up'),
        line: fc.constantFrom(...LINES, 'AAAA'),
      }),
      { minLength: 8, maxLength: 20 },
    ),
  })
  .map((fields) => ({
    ...fields,
    starts: fields.starts.map(([roster, round]) => startOf(roster, { round })),
  }));

test('any order or repetition of documents gives the same seats and standings', () => {
  const deliveries = fc.array(anyDocument, { minLength: 10, maxLength: 40, size: 'max' }).chain((all) =>
    fc.tuple(
      fc.constant(all),
      fc
        .subarray(all)
        .chain((again) => fc.shuffledSubarray([...all, ...again], { minLength: all.length + again.length })),
    ),
  );
  let ranked = 0;
  fc.assert(
    fc.property(deliveries, ([once, shuffled]) => {
      const [room, other] = [roomOf(once), roomOf(shuffled)];
      expect(other).toEqual(room);
      expect(nextRoster(other, () => false)).toEqual(nextRoster(room, () => false));
      if (room.rounds.some(({ standings }) => standings[0].place)) ranked++;
    }),
  );
  expect(ranked).toBeGreaterThan(10);
});

test('the fewest moves wins, equal counts share a place, and a claimed count is not believed', () => {
  const room = roomOf(roundWith(won(2, { moves: 3 }), won(1), won(1), entry({ end: 'gave-up' })));
  expect(rowsOf(room)).toEqual(['b 1', 'c 1', 'a 3', 'd gave-up']);
  expect(room.rounds[0].standings[2].moves).toBe(SHORTEST + 2);
  expect(room.players.map(({ wins }) => wins)).toEqual([0, 1, 1, 0]);
});

test.each([undefined, '', '!!', LINES[0].slice(0, -4), packed('spidercells', 2, winOf('spidercells', 2))])(
  'the line %j is invalid and does not rank',
  (line) => {
    expect(rowsOf(roomOf(roundWith(won(0, { line }), won(2))))).toEqual(['b 1', 'a invalid']);
  },
);

test('a round ends without one who never returns, and their late result still counts', () => {
  const waiting = roundWith(won(1), entry(), entry({ percent: 40 }));
  expect(rowsOf(roomOf(waiting))).toEqual(['a 1', 'c playing', 'b playing']);
  expect([isOver(roomOf(waiting).rounds[0]), roomOf(waiting).players[0].wins]).toEqual([false, 0]);
  expect(rowsOf(roomOf(waiting, () => true))).toEqual(['a 1', 'c out-of-time', 'b out-of-time']);
  const late = player('c', { sequence: 2, entries: [won(0)] });
  expect(rowsOf(roomOf([...waiting, late], () => true))).toEqual(['c 1', 'a 2', 'b out-of-time']);
});

test('of rival starts, the one played furthest wins, then the one most named, then the earlier author’s', () => {
  const proposing = (id, deal) =>
    player(id, { starts: [startOf(['a', 'b', 'c'], { deal })], entries: [entry({ by: id })] });
  const dealWith = (...more) => roomOf([proposing('b', 2), proposing('a', 1), ...more]).rounds[0].deal;
  expect(dealWith()).toBe(1);
  expect(dealWith(player('c', { entries: [entry({ by: 'b' })] }))).toBe(2);
  expect(dealWith(player('d', { entries: [entry({ by: 'b' })] }))).toBe(1);
  const onward = (fields) => ({
    ...proposing('b', 2),
    sequence: 2,
    entries: [entry({ by: 'b', ...fields })],
  });
  expect(dealWith(onward({ moves: 1 }), player('c', { entries: [entry()] }))).toBe(2);
  expect(dealWith(onward({ end: 'won' }), player('c', { entries: [entry({ moves: 9 })] }))).toBe(2);
});

test('a timed round ranks by seconds, and is not cut short by an app that cannot see it', () => {
  const timed = roundWith(
    won(0, { moves: 1, seconds: 9 }),
    won(1, { seconds: 8 }),
    won(2, { seconds: 8 }),
    won(0),
  );
  expect(rowsOf(roomOf(timed))).toEqual(['a 1', 'd 1', 'b 3', 'c 4']);
  timed[0] = { ...timed[0], version: 2, starts: [{ ...timed[0].starts[0], timed: true }] };
  const blind = player('e', { starts: [startOf(['e'], { round: 2 })] });
  expect(rowsOf(roomOf([...timed, blind]))).toEqual(['b 1', 'c 1', 'a 3', 'd invalid']);
});

test('the tally runs over the rounds', () => {
  const starts = [1, 2, 3].map((round) => startOf(['a', 'b'], { round }));
  const entries = (...extras) => extras.map((extra, index) => won(extra, { round: index + 1 }));
  const room = roomOf([
    player('a', { starts, entries: entries(0, 2, 1) }),
    player('b', { entries: entries(1, 1, 1) }),
  ]);
  expect(room.players.map(({ wins }) => wins)).toEqual([2, 2]);
});

test('a thirteenth player gets the seat of one who leaves, or who took no part in a round and is gone', () => {
  const thirteen = IDS.slice(0, 13).map((id) => player(id));
  const seats = (documents, away = '') =>
    nextRoster(
      roomOf(documents, () => true),
      (id) => away.includes(id),
    ).join('');
  expect(seats(thirteen, 'c')).toBe('abcdefghijkl');
  expect(seats([...thirteen, player('c', { sequence: 2, left: true })])).toBe('abdefghijklm');
  const played = [...roundWith(won(0), entry({ moves: 3 }), ...Array(10)), player('m')];
  expect(seats(played, 'bc')).toBe('abdefghijklm');
});

test('names are tidied and told apart', () => {
  const names = ['Ann', 'Ann', '\u202Eevil\n', '\u3164', 'x'.repeat(99)];
  expect(
    roomOf(names.map((name, index) => player(IDS[index], { name }))).players.map(({ name }) => name),
  ).toEqual(['Ann', 'Ann (2)', 'evil', '', 'x'.repeat(24)]);
});

test.each(GAMES)('progress in $id runs from 0 to 100', ({ id, rules }) => {
  const { deal, moves } = WINS.find(({ game }) => game === id);
  const { positions, end } = lineOf(rules, dealPosition(rules, deal), moves);
  const percents = positions.map((position) => percentDone(rules, deal, position));
  expect([percents[0], percents.at(-1), rules.workLeft(end)]).toEqual([0, 100, 0]);
  expect(percents.at(-2)).toBeGreaterThan(90);
  expect(percents.at(-2)).toBeLessThan(100);
});

test('starts that leave out their own author do not hide the real rounds', () => {
  const starts = Array.from({ length: 20 }, (_, index) => startOf([], { round: 100 + index }));
  expect(rowsOf(roomOf([...roundWith(won(0)), player('z', { starts })]))).toEqual(['a 1']);
});
