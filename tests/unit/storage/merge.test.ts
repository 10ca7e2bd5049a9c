import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { formatMove } from '../../../src/core/notation';
import { deleteGame, restoreGame } from '../../../src/storage/deletion';
import { loadHistory } from '../../../src/storage/history';
import { packRecord } from '../../../src/storage/move-list';
import { newDevice } from '../../support/devices';
import { wander } from '../../support/games';
import { makeMoves } from '../../support/playing';
import { backupText, recordOf } from '../../support/records';
import { clock, linesIn } from '../../support/storage';

const OPENING = '1a 1b 31 32 3c 3d 38 78 87 58';

async function twoWithOneGame(moves = '1a 1b') {
  const [a, b] = [await newDevice(), await newDevice()];
  await a.play(moves, 1);
  await b.takeFrom(a);
  return [a, b];
}

test('a game that was undone and played on is one game, at its new position', async () => {
  const [a, b] = await twoWithOneGame(OPENING);
  const early = await a.backup();
  await a.visit((play) => [play.undo(), play.undo(), play.undo(), makeMoves(play, '78')]);
  expect(await b.takeFrom(a)).toMatchObject({ added: 0, updated: 1, forked: [] });
  expect(await b.import(early)).toMatchObject({ hasChanged: false });
  expect(linesIn(await b.records())).toEqual(['1a 1b 31 32 3c 3d 38 78']);
  expect(await loadHistory(b.database)).toMatchObject([{ outcome: 'playing', moves: 8 }]);
});

test('a game played on in two ways is two games on both devices, and each import says so', async () => {
  const [a, b] = await twoWithOneGame();
  await a.play('31 32 3c');
  await b.play('2c');
  const forked = [{ game: 'spidercells', deal: 1 }];
  expect([await b.takeFrom(a), await a.takeFrom(b)]).toMatchObject([{ forked }, { forked }]);
  expect(linesIn(await a.records())).toEqual(['1a 1b 2c', '1a 1b 31 32 3c']);
  expect(await a.state()).toEqual(await b.state());
});

test('a hint on one device marks the game that the other has played on', async () => {
  const [a, b] = await twoWithOneGame();
  await a.visit((play) => play.noteHelp('hint'));
  await b.play('31');
  await b.takeFrom(a);
  expect(await b.records()).toMatchObject([{ steps: '1a,1b,31', hints: 1, assisted: true }]);
});

test('a deletion travels, and gives way to later moves and to its own undoing', async () => {
  const [a, b] = await twoWithOneGame();
  const before = await a.backup();
  const deleted = await deleteGame(a.database, (await a.records())[0].id);
  expect(await a.import(before)).toMatchObject({ added: 0, leftOut: 1 });
  expect(await b.takeFrom(a)).toMatchObject({ removed: 1 });
  await restoreGame(a.database, deleted, 'undo');
  expect(await b.takeFrom(a)).toMatchObject({ added: 1 });
  await deleteGame(a.database, deleted.record.id);
  await b.play('31', 1);
  await a.takeFrom(b);
  expect(linesIn(await a.records())).toEqual(['1a 1b 31']);
});

test('the person’s settings follow the later choice, even from a slow clock, and the screen’s stay', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  await Promise.all([a.settings.set('table', 'blue'), a.settings.set('largeIndices', true)]);
  await Promise.all([
    b.settings.set('largeIndices', false),
    b.settings.set('lastPlayed', { spider: 'spider-4' }),
  ]);
  await b.takeFrom(a);
  vi.spyOn(Date, 'now').mockReturnValue(5);
  await b.settings.set('table', 'wine');
  await a.takeFrom(b);
  expect(['table', 'lastPlayed', 'largeIndices'].map((name) => a.settings.get(name))).toEqual([
    'wine',
    { spider: 'spider-4' },
    true,
  ]);
  expect(b.settings.get('largeIndices')).toBe(false);
});

test('a record without revisions is followed by what is played from it, and an unrelated line of it is kept', async () => {
  const old = (steps) => backupText([recordOf({ id: 'old', steps: steps.split(' '), status: 'playing' })]);
  const [a, b] = [await newDevice(), await newDevice()];
  for (const device of [a, b]) await device.import(old('1a 1b 31'));
  await a.visit((play) => [play.undo(), makeMoves(play, '2c')], 1);
  await b.takeFrom(a);
  await b.import(old('1a 1b 31'));
  expect(linesIn(await b.records())).toEqual(['1a 1b 2c']);
  await b.import(old('1a 3b'));
  expect(linesIn(await b.records())).toEqual(['1a 1b 2c', '1a 3b']);
});

test('a released backup goes from device to device unchanged', async () => {
  const [a, b] = [await newDevice(), await newDevice()];
  const file = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');
  await a.import(file);
  await b.takeFrom(a);
  expect(await b.import(file)).toMatchObject({ hasChanged: false, alreadyHere: 4 });
});

test.each([
  ['1a,1b,31,32', ['1a 1b 31 32']],
  ['1a,1b,2c', ['1a 1b 2c', '1a 1b 31']],
])(
  'a tab of the release before revisions, which leaves %s in the journal, loses nothing',
  async (steps, lines) => {
    const [a, b] = await twoWithOneGame();
    const [{ revisions, ...seen }] = await a.records();
    await a.play('31');
    const record = {
      ...seen,
      steps,
      cursor: steps.split(',').length,
      stamp: { writer: 'old tab', revision: 3 },
    };
    const write = {
      record: packRecord({ ...record, steps: steps.split(',') }),
      base: seen.stamp,
      spareId: 'spare',
    };
    localStorage.setItem('spidercells:unsaved:spare', JSON.stringify(write));
    await a.store.recover();
    await b.takeFrom(a);
    expect([revisions, linesIn(await b.records())]).toEqual([expect.any(Object), lines]);
  },
);

const anyAct = fc.record({
  who: fc.nat(2),
  does: fc.constantFrom(
    ...'move move move move undo undo undo-and-move new hint delete set take take take'.split(' '),
  ),
  choice: fc.nat(99),
  wrongBy: fc.integer({ min: -1e9, max: 1e9 }),
});

function moveAnyhow(play, choice) {
  const { moves, positions } = wander(play.game.rules, play.position.value, [choice]);
  if (moves[0]) makeMoves(play, formatMove(positions[0], moves[0]));
}

const AT_TABLE = {
  move: moveAnyhow,
  undo: (play) => play.undo(),
  'undo-and-move': (play, choice) => [play.undo(), moveAnyhow(play, choice)],
  new: (play) => play.newGame(),
  hint: (play) => play.noteHelp('hint'),
};

const lineOf = ({ id, steps }) => `${id.split('~')[0]} ${steps},`;

/** Plays the acts, and returns the lines that somebody made and that nobody who saw them has taken back or deleted. */
async function playOut(devices, acts, beforeEach) {
  const [made, withdrawn] = [new Set(), []];
  for (const { who, does, choice, wrongBy } of acts) {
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
    else if (does !== 'delete') await device.visit((play) => AT_TABLE[does](play, choice));
    else if (before.length > 0) await deleteGame(device.database, before[choice % before.length].id);
    const after = await device.records();
    for (const record of after) made.add(lineOf(record));
    const isKept = (old) => after.some((now) => now.id === old.id && lineOf(now).startsWith(lineOf(old)));
    withdrawn.push(...before.filter((old) => !isKept(old)).map(lineOf));
  }
  return [...made].filter((line) => !withdrawn.some((gone) => gone.startsWith(line)));
}

const threeDevices = async () => [await newDevice(), await newDevice(), await newDevice()];
const anyActs = fc.array(anyAct, { minLength: 20, maxLength: 40 });

test('three devices with wrong clocks end alike in any order, with no line lost and none twice', () =>
  fc.assert(
    fc.asyncProperty(anyActs, fc.shuffledSubarray([0, 1, 2], { minLength: 3 }), async (acts, order) => {
      const devices = await threeDevices();
      await devices[0].play('1a 1b', 1);
      for (const device of devices) await device.takeFrom(devices[0]);
      const owed = await playOut(devices, acts);
      const files = await Promise.all(devices.map((device) => device.backup()));
      const newcomer = await newDevice();
      for (const at of order) await newcomer.import(files[at]);
      const { lines, chosen, settings } = await newcomer.state();
      for (const device of devices) {
        for (const file of files) await device.import(file);
        expect(await device.state()).toMatchObject({ lines, chosen, settings });
        expect(await device.takeFrom(newcomer)).toMatchObject({ hasChanged: false });
      }
      const held = (await newcomer.records()).map(lineOf);
      expect(owed.filter((line) => !held.some((one) => one.startsWith(line)))).toEqual([]);
      expect(
        held.filter((line, at) => held.some((one, other) => other !== at && one.startsWith(line))),
      ).toEqual([]);
    }),
    { numRuns: 25 },
  ));

test('games that are always handed over never double, and the next device opens the same position', () =>
  fc.assert(
    fc.asyncProperty(anyActs, async (acts) => {
      const devices = await threeDevices();
      let [last] = devices;
      await playOut(devices, acts, async (device) => {
        expect(await device.takeFrom(last)).toMatchObject({ forked: [] });
        expect(await device.state()).toEqual(await last.state());
        last = device;
      });
      expect((await last.records()).filter(({ id }) => id.includes('~'))).toEqual([]);
    }),
    { numRuns: 8 },
  ));
