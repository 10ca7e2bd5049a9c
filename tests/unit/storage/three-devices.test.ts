import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { formatMove, parseMove } from '../../../src/core/notation';
import { byMerit } from '../../../src/daily/progress';
import { addDays, localDate } from '../../../src/play/calendar';
import { deleteGame, restoreGame } from '../../../src/storage/deletion';
import { LONGER_WIN, newDevice } from '../../support/devices';
import { valueOf, wander, winOf } from '../../support/games';
import { makeMoves } from '../../support/playing';
import { clock } from '../../support/storage';
import { THOROUGH } from '../../support/thorough';

const WIN = winOf('spidercells', 1);

const anyAct = fc.record({
  who: fc.nat(2),
  does: fc.constantFrom(
    ...'move move move undo undo-and-move win win new hint delete undelete undelete set take take take take'.split(
      ' ',
    ),
  ),
  /** The current game, or one of two dailies. */
  where: fc.nat(2),
  choice: fc.nat(99),
  wrongBy: fc.oneof(fc.nat(1000), fc.integer({ min: -1e9, max: 1e9 })),
});

const anyActs = fc.array(anyAct, { minLength: 20, maxLength: 40 });

function moveAnyhow(play, choice) {
  const { moves, positions } = wander(play.game.rules, play.position.value, [choice]);
  if (moves[0]) makeMoves(play, formatMove(play.game.rules, positions[0], moves[0]));
}

const winFor = (choice) => (choice % 2 ? WIN : LONGER_WIN);

/** Up to the winning move without the mid-end, which would save at each. */
const nearWin = (table, choice) => async (attempts) => {
  const attempt = await table(attempts);
  const { session } = attempt;
  if (session.record.deal !== 1) return attempt;
  session.restart();
  for (const token of winFor(choice).slice(0, -1))
    session.play(valueOf(parseMove(session.rules, session.position, token)));
  return attempt;
};

const AT_TABLE = {
  move: moveAnyhow,
  undo: (play) => play.undo(),
  'undo-and-move': (play, choice) => [play.undo(), moveAnyhow(play, choice)],
  win: (play, choice) => play.deal.value === 1 && makeMoves(play, winFor(choice).slice(-1)),
  new: (play) => play.newGame(),
  hint: (play) => play.noteHelp('hint'),
};

const rootOf = ({ id }) => id.split('~')[0];
const lineOf = (record) => `${rootOf(record)} ${record.steps},`;

/** Three devices that share a game and two dailies, each one move in, and a way to open each of those. */
async function threeDevices() {
  const devices = [await newDevice(), await newDevice(), await newDevice()];
  const dailies = [0, 1].map((days) => ({
    kind: 'daily',
    date: addDays(localDate(clock.date()), days),
    par: WIN.length,
  }));
  const opening = (open, origin) => async (attempts) => {
    const attempt = await open(attempts);
    return attempt && !attempt.session.isWon ? attempt : attempts.begin(1, origin);
  };
  const tables = [
    opening((attempts) => attempts.current()),
    ...dailies.map((origin) => opening((attempts) => attempts.ofDaily(origin.date), origin)),
  ];
  for (const table of [1, ...tables.slice(1)]) await devices[0].play('1a', table);
  for (const device of devices) await device.takeFrom(devices[0]);
  return { devices, tables };
}

/** Plays the acts. Returns the lines that nobody who saw them has taken back or deleted, and the wins that nobody who saw them has left deleted. */
async function playOut({ devices, tables }, acts, beforeEach) {
  const [made, withdrawn, wins] = [new Set(), [], []];
  const bins = devices.map(() => []);
  for (const [turn, { who, does, where, choice, wrongBy }] of acts.entries()) {
    const device = devices[who];
    clock.pass(wrongBy);
    vi.spyOn(Date, 'now').mockReturnValue(clock.date());
    await beforeEach?.(device);
    if (does === 'take') {
      await device.takeFrom(devices[(who + 1 + (choice % 2)) % 3]);
      continue;
    }
    const before = await device.records();
    if (does === 'set') await device.settings.set('table', ['blue', 'wine', 'sand'][choice % 3]);
    else if (does === 'delete') {
      if (before.length > 0)
        bins[who].push(await deleteGame(device.database, before[choice % before.length].id));
    } else if (does === 'undelete') {
      const deleted = bins[who].pop();
      if (deleted) expect(await restoreGame(device.database, deleted, `undo${turn}`)).toBe(true);
      if (deleted?.record.status === 'won') wins.push(deleted.record);
    } else {
      const play = await device.visit(
        (play) => AT_TABLE[does](play, choice),
        does === 'win' ? nearWin(tables[where], choice) : tables[where],
      );
      if (play.isWon.value) wins.push(play.record.value);
    }
    const gone = does === 'delete' && before.length > 0 && bins[who].at(-1).record;
    // Whoever deletes a win may have seen any win of that attempt so far.
    if (gone?.status === 'won')
      wins.splice(0, Infinity, ...wins.filter((win) => rootOf(win) !== rootOf(gone)));
    const after = await device.records();
    for (const record of after) if (record.status !== 'won') made.add(lineOf(record));
    const isKept = (old) => after.some((now) => now.id === old.id && lineOf(now).startsWith(lineOf(old)));
    withdrawn.push(...before.filter((old) => !isKept(old)).map(lineOf));
  }
  return { wins, lines: [...made].filter((line) => !withdrawn.some((gone) => gone.startsWith(line))) };
}

function expectWinsToStand(wins, records, { days }) {
  const roots = records.filter(({ status }) => status === 'won').map(rootOf);
  expect(roots).toEqual([...new Set(roots)]);
  for (const { id, origin, steps, assisted, startedOn } of wins) {
    expect(roots).toContain(rootOf({ id }));
    if (origin.kind !== 'daily') continue;
    const medal = assisted ? 'won' : steps.length === WIN.length ? 'perfect' : 'gold';
    expect(byMerit(days[origin.date].best, { medal, assisted, moves: steps.length })).toBeLessThanOrEqual(0);
    if (startedOn <= origin.date) expect(days[origin.date].begunOnTime).toBe(true);
  }
}

test('three devices with wrong clocks end alike in any order, with no win, medal, day or line lost, and none twice', () =>
  fc.assert(
    fc.asyncProperty(anyActs, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), async (acts, order) => {
      const three = await threeDevices();
      const owed = await playOut(three, acts);
      const files = await Promise.all(three.devices.map((device) => device.backup()));
      const newcomer = await newDevice();
      for (const at of order) await newcomer.import(files[at]);
      const { lines, chosen, settings } = await newcomer.state();
      const earned = await newcomer.earned();
      for (const device of three.devices) {
        for (const file of files) await device.import(file);
        expect(await device.state()).toMatchObject({ lines, chosen, settings });
        expect(await device.earned()).toEqual(earned);
        expect(await device.takeFrom(newcomer)).toMatchObject({ hasChanged: false });
      }
      const records = await newcomer.records();
      expectWinsToStand(owed.wins, records, earned);
      const held = records.map(lineOf);
      expect(owed.lines.filter((line) => !held.some((one) => one.startsWith(line)))).toEqual([]);
      expect(
        held.filter((line, at) => held.some((one, other) => other !== at && one.startsWith(line))),
      ).toEqual([]);
    }),
    { numRuns: THOROUGH ? 25 : 8 },
  ));

test('games that are always handed over never double, and the next device opens the same position', () =>
  fc.assert(
    fc.asyncProperty(anyActs, async (acts) => {
      const three = await threeDevices();
      let [last] = three.devices;
      await playOut(three, acts, async (device) => {
        expect(await device.takeFrom(last)).toMatchObject({ forked: [] });
        expect(await device.state()).toEqual(await last.state());
        last = device;
      });
      expect((await last.records()).filter(({ id }) => id.includes('~'))).toEqual([]);
    }),
    { numRuns: THOROUGH ? 8 : 2 },
  ));
