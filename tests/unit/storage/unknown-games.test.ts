import { expect, onTestFinished, test, vi } from 'vitest';
import { GAMES, gameWithId } from '../../../src/games/catalogue';
import { readBackup } from '../../../src/storage/backup/read';
import { gamesInPlay, parseCarriedGame } from '../../../src/storage/carried-game';
import { loadHistory } from '../../../src/storage/history';
import { packRecord } from '../../../src/storage/move-list';
import { PuzzleStore } from '../../../src/storage/puzzle-store';
import { newDevice } from '../../support/devices';
import { winOf } from '../../support/games';
import { LATER_GAME, laterBackup, laterRecord, laterTextsIn } from '../../support/later-release';
import { backupText, recordOf } from '../../support/records';
import { said } from '../../support/words';
import { GAME_IDS } from '../../../src/games/compiled/ids';

const FILE = JSON.stringify(laterBackup());

const fileOf = (lists) => JSON.stringify({ ...JSON.parse(backupText([])), ...lists });
const idsIn = (games) => games.map(({ id }) => id);

test('a later release’s game comes out of an import and an export byte for byte, and the rest is taken', async () => {
  const device = await newDevice();
  expect(await device.import(FILE)).toMatchObject({ added: 1, kept: 4, alreadyHere: 0, tries: 0 });
  expect(await device.import(FILE)).toMatchObject({ hasChanged: false, kept: 4, alreadyHere: 1 });
  await device.play('1a', 2);
  const next = await newDevice();
  await next.takeFrom(device);
  const exported = JSON.parse(await next.backup());
  expect(laterTextsIn(exported)).toEqual(laterTextsIn(laterBackup()));
  expect([exported.games.length, exported.unreadable]).toEqual([6, []]);
});

test('it is in no list, statistic or streak, and is not offered', async () => {
  const [device, plain] = [await newDevice(), await newDevice()];
  await device.import(FILE, { isFromPair: true });
  await plain.import(fileOf({ games: laterBackup().games.slice(0, 1) }));
  const puzzles = new PuzzleStore(device.database);
  expect(idsIn(await loadHistory(device.database))).toEqual(['known']);
  expect(await device.earned()).toEqual(await plain.earned());
  expect([await puzzles.tries(), await puzzles.mistakes()]).toEqual([[], []]);
  expect([await gamesInPlay(device.database), device.settings.get('handedOver')]).toEqual([[], '']);
  expect(device.troubles).toEqual([]);
});

test('one that is already stored, or left in the journal, is treated alike', async () => {
  const device = await newDevice();
  const [stored, noted] = [laterRecord('a', ['QSAH']), laterRecord('b', ['r1'], { order: 2 })];
  await device.put('games', stored);
  const write = { record: { ...noted, steps: ['r1'] }, isChange: true, key: 'b' };
  localStorage.setItem('spidercells:unsaved:b', JSON.stringify(write));
  await device.store.recover();
  expect([await loadHistory(device.database), device.troubles]).toEqual([[], []]);
  expect(JSON.parse(await device.backup()).games).toEqual([stored, { ...noted, order: expect.any(Number) }]);
});

test('it is played on, forked and deleted from elsewhere as any game is, without a word', async () => {
  const device = await newDevice();
  const stage = (steps, revisions) => laterRecord('a', steps, { revisions });
  const [first, second] = [stage(['r1'], { a: 1 }), stage(['r1', '1k'], { a: 2 })];
  for (const record of [first, second, first]) await device.import(fileOf({ games: [record] }));
  expect(await device.records()).toEqual([second]);
  const forked = await device.import(fileOf({ games: [stage(['r1', '7H'], { a: 1, b: 1 })] }));
  expect([forked.forked, idsIn(await device.records())]).toEqual([[], ['a', 'a~2']]);
  const lineages = [{ id: 'a', versions: [], deleted: [{ a: 2, b: 1 }] }];
  expect(await device.import(fileOf({ lineages }))).toMatchObject({ removed: 0, hasChanged: true });
  expect(await device.import(fileOf({ games: [second] }))).toMatchObject({ kept: 0, leftOut: 0 });
  expect(await device.records()).toEqual([]);
});

test('a release that knows the game has it in its history', async () => {
  const device = await newDevice();
  const won = recordOf({ id: 'won', game: LATER_GAME, steps: winOf('spidercells', 1) });
  await device.import(fileOf({ games: [packRecord(won)] }));
  expect(await loadHistory(device.database)).toEqual([]);
  GAMES.push({ ...gameWithId('spidercells'), id: LATER_GAME });
  GAME_IDS.push(LATER_GAME);
  onTestFinished(() => void [GAMES.pop(), GAME_IDS.pop()]);
  expect(await loadHistory(device.database)).toMatchObject([
    { id: 'won', outcome: 'won', moves: won.steps.length },
  ]);
});

test('a damaged one is still refused, and so is a link that carries only such a game', async () => {
  const file = fileOf({ games: [laterRecord('a', ['r1'], { cursor: 'one' })] });
  expect(said((await readBackup(new Blob([file]), vi.fn())).reason)).toContain('"cursor"');
  const { reason } = parseCarriedGame([{ games: [laterRecord('a', ['r1'])] }]);
  expect(said(reason)).toContain(`no game "${LATER_GAME}"`);
});
