import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { loadHistory } from '../../../src/storage/history';
import { eraseEverything, recordsAfter } from '../../../src/storage/archive';
import { mergeBackup } from '../../../src/storage/merge/backup';
import { readBackup } from '../../../src/storage/backup/read';
import { writeBackup } from '../../../src/storage/backup/write';
import { packRecord } from '../../../src/storage/move-list';
import { valueOf, winOf } from '../../support/games';
import { backupText, factsOf, recordOf } from '../../support/records';
import { emptyStorage, linesIn, openTab, playAndSave } from '../../support/storage';
import { said } from '../../support/words';
import { DealStore } from '../../../src/storage/deal-store';

const FIXTURE = readFileSync(new URL('../../fixtures/backup-v1.json', import.meta.url), 'utf8');

const ignore = () => undefined;
const read = (content) => readBackup(new Blob([content]), ignore);
const importInto = async ({ database }, content) => mergeBackup(database, valueOf(await read(content)));
const exportFrom = async ({ database }) => (await writeBackup(database, 0, ignore)).file.text();

function edited(change) {
  const backup = JSON.parse(FIXTURE);
  change(backup);
  return JSON.stringify(backup);
}

test('a version 1 backup opens whole', async () => {
  const tab = openTab('spider-2');
  expect(await importInto(tab, FIXTURE)).toMatchObject({
    added: 4,
    updated: 0,
    alreadyHere: 0,
    settings: 2,
    tries: 0,
  });
  const { games, deals: claimed, current, settings } = JSON.parse(FIXTURE);
  const deals = claimed
    .filter(({ verdict }) => verdict === 'winnable')
    .map(({ game, deal, line }) => ({ game, deal, line }));
  expect(JSON.parse(await exportFrom(tab))).toMatchObject({ games, deals, current, settings });
  expect((await tab.attempts.current()).session).toMatchObject({ canUndo: true, canRedo: true });
  expect((await openTab().attempts.ofDaily('2026-12-25')).session.isWon).toBe(true);
  expect(tab.troubles).toEqual([]);
});

test('export, erase and import restore everything, and importing twice doubles nothing', async () => {
  const tab = openTab();
  await importInto(tab, FIXTURE);
  await playAndSave(tab.attempts.begin(3), '1a 2b');
  const [before, file] = [await loadHistory(tab.database), await exportFrom(tab)];
  expect(await eraseEverything(tab.database)).toBe(true);
  expect(JSON.parse(await exportFrom(tab))).toMatchObject({ games: [], deals: [], current: [] });
  await importInto(tab, file);
  expect(await importInto(tab, file)).toMatchObject({
    hasChanged: false,
    added: 0,
    updated: 0,
    alreadyHere: 5,
    settings: 0,
    tries: 0,
  });
  expect([await loadHistory(tab.database), await exportFrom(tab)]).toEqual([before, file]);
});

test('practice is in a backup but not in the history, and reviewed deals add up', async () => {
  const tab = openTab();
  await playAndSave(tab.attempts.practise('tried', 1, ['1a']), '1b');
  await tab.put('settings', ['spidercells 1'], 'reviewed');
  const file = await exportFrom(tab);
  await eraseEverything(tab.database);
  await tab.put('settings', ['freecell 2'], 'reviewed');
  await importInto(tab, file);
  expect(JSON.parse(await exportFrom(tab))).toMatchObject({
    games: [{ origin: { kind: 'practice' }, steps: '1a,1b' }],
    settings: { reviewed: ['freecell 2', 'spidercells 1'] },
  });
  expect(await loadHistory(tab.database)).toEqual([]);
});

const reversedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

test.each([
  ['a byte-order mark', `\uFEFF${FIXTURE}`],
  ['CRLF', FIXTURE.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${FIXTURE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${FIXTURE}`, 'utf16le').swap16()],
  ['tabs and reordered keys', JSON.stringify(JSON.parse(FIXTURE), reversedKeys, '\t')],
])('a backup saved with %s reads the same', async (_, content) => {
  expect(valueOf(await read(content))).toEqual(valueOf(await read(FIXTURE)));
});

test('a backup that is cut short anywhere says so', () =>
  fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: FIXTURE.trimEnd().length - 1 }), async (length) => {
      expect(said((await read(FIXTURE.slice(0, length))).reason)).toContain('cut short');
    }),
  ));

test.each([
  ['empty', ' \n'],
  ['not a SpiderCells backup', '{"name":"something else"}'],
  ['not a SpiderCells backup', 'date,game\n'],
  ['not a SpiderCells backup', new Uint8Array([0x89, 0x50, 0x4e, 0x47])],
  ['newer version', edited((backup) => (backup.version = 2))],
  ['not valid JSON', FIXTURE.replace('"games":', '"games"')],
  ['"games" is missing', edited((backup) => delete backup.games)],
  ['Game 2 in the backup cannot be used. Step 1', edited(({ games }) => (games[1].steps = '11'))],
  ['result does not match', backupText([recordOf({ steps: ['1a'] })])],
  ['"deal" is missing or wrong', edited(({ games }) => (games[0].deal = 0))],
  ['no game "?"', edited(({ games }) => (games[0].game = '?'))],
  ['id of an earlier game', edited(({ games }) => (games[1].id = games[0].id))],
  ['line does not win', backupText([], [factsOf('spidercells', 1, ['1a'])])],
])('a file is refused as: %s', async (cause, content) => {
  expect(said((await read(content)).reason)).toContain(cause);
});

test('a file over 100 MB is refused without being read', async () => {
  expect(said((await readBackup({ size: 100 * 2 ** 20 + 1 }, ignore)).reason)).toContain('100 MB');
});

test('an import that fails part of the way changes nothing', async () => {
  const tab = openTab();
  await playAndSave(tab.attempts.begin(3), '1a');
  const before = await exportFrom(tab);
  const { put } = IDBObjectStore.prototype;
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'settings') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  expect(await importInto(tab, FIXTURE)).toBeUndefined();
  expect([tab.troubles, await exportFrom(tab)]).toEqual([['full'], before]);
});

test('the later stage of a game is kept, whichever is imported first', async () => {
  const early = recordOf({ id: 'one', steps: winOf('spidercells', 1).slice(0, 5), status: 'playing' });
  const late = recordOf({ id: 'one' });
  for (const order of [
    [early, late],
    [late, early],
  ]) {
    emptyStorage();
    const tab = openTab();
    for (const record of order) await importInto(tab, backupText([record]));
    expect(await tab.records()).toMatchObject([{ id: 'one', status: 'won' }]);
  }
});

test('a game played on in two ways is kept twice, however often either is imported', async () => {
  const tab = openTab();
  const ways = ['2b 3c', '3b 2c'].map((more) =>
    backupText([recordOf({ id: 'one', steps: ['1a', ...more.split(' ')], status: 'playing' })]),
  );
  for (const file of [...ways, ...ways]) await importInto(tab, file);
  await importInto(tab, await exportFrom(tab));
  expect(linesIn(await tab.records())).toEqual(['1a 2b 3c', '1a 3b 2c']);
});

test('the game in play and the settings of this device stay', async () => {
  const tab = openTab('spider-2');
  await playAndSave(tab.attempts.begin(77), 's');
  await tab.put('settings', false, 'tapToSelect');
  await importInto(tab, FIXTURE);
  expect((await tab.attempts.current()).session.record.deal).toBe(77);
  expect(JSON.parse(await exportFrom(tab)).settings.tapToSelect).toBe(false);
});

test('a damaged record is carried in the backup, and does not spoil it', async () => {
  const tab = openTab();
  const damaged = packRecord(recordOf({ steps: ['??'] }));
  await tab.put('games', damaged);
  await tab.put('games', packRecord(recordOf()));
  const file = await exportFrom(tab);
  expect(JSON.parse(file).unreadable).toEqual([damaged]);
  expect(valueOf(await read(file)).games).toHaveLength(1);
});

test('a history of more than one batch is read whole', async () => {
  const tab = openTab();
  const games = Array.from({ length: 1001 }, () => recordOf({ steps: ['1a'], status: 'given-up' }));
  await importInto(tab, backupText(games));
  expect(await loadHistory(tab.database)).toHaveLength(1001);
});

test('an unplayed deal that a closed tab chose does not hide the imported game', async () => {
  const closing = openTab('spider-2');
  vi.spyOn(closing.database, 'write').mockResolvedValue(undefined);
  await closing.attempts.makeCurrent(closing.attempts.begin(77));
  const tab = openTab('spider-2');
  await tab.store.recover();
  expect((await tab.attempts.current()).session.record.deal).toBe(77);
  await importInto(tab, FIXTURE);
  expect((await tab.attempts.current()).session.record.id).toBe('b2');
});

test.each([-1000, 1000])(
  'a long line is not given up for a short one with an undo, saved %i ms later',
  async (ms) => {
    const tab = openTab();
    const long = recordOf({ id: 'one', steps: winOf('spidercells', 1).slice(0, 45), status: 'playing' });
    const short = { ...long, steps: ['2a'], cursor: 1, undos: 1, updatedAt: long.updatedAt + ms };
    for (const record of [long, short]) await importInto(tab, backupText([record]));
    expect((await tab.records()).map(({ cursor }) => cursor)).toEqual([45, 1]);
  },
);

test('a race’s place is taken over, and never taken away', async () => {
  const tab = openTab();
  for (const place of [undefined, 2, undefined])
    await importInto(tab, backupText([recordOf({ id: 'one', origin: { kind: 'race', players: 3, place } })]));
  expect(await tab.records()).toMatchObject([{ origin: { place: 2 } }]);
});

test('a slow replay is not taken for storage that does not answer', async () => {
  const tab = openTab();
  await importInto(
    tab,
    backupText(Array.from({ length: 1001 }, () => recordOf({ steps: ['1a'], status: 'playing' }))),
  );
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const exported = await writeBackup(tab.database, 0, () => vi.advanceTimersByTime(10));
  vi.useRealTimers();
  expect([exported?.games, tab.troubles]).toEqual([1001, []]);
});

test('a proof in a backup is only a claim, and is not stored as one', async () => {
  const tab = openTab();
  const claims = [
    factsOf('spidercells', 1, winOf('spidercells', 1), { optimal: true, grade: 0 }),
    factsOf('spidercells', 2, [], { verdict: 'unwinnable' }),
  ];
  await importInto(tab, backupText([], claims));
  const facts = new DealStore(tab.database);
  expect(await facts.get('spidercells', 1)).toMatchObject({
    verdict: 'winnable',
    optimal: false,
    grade: null,
  });
  expect(await facts.get('spidercells', 2)).toBeUndefined();
});

test('shown deals add up, each with its earlier time', async () => {
  const tab = openTab();
  await tab.put('settings', { 'freecell 1': 5, 'freecell 2': 5 }, 'shown');
  await importInto(
    tab,
    edited((backup) => (backup.settings.shown = { 'freecell 1': 3, 'freecell 2': 9, 'freecell 3': 1 })),
  );
  expect(JSON.parse(await exportFrom(tab)).settings.shown).toEqual({
    'freecell 1': 3,
    'freecell 2': 5,
    'freecell 3': 1,
  });
});

test.each([
  ['nested brackets', `{"games":${'['.repeat(10_000_000)}${']'.repeat(10_000_000)}}`],
  ['empty lists', `{"games":[${'[],'.repeat(2_000_001)}[]]}`],
])('a file of millions of %s is refused before it is parsed', async (_, text) => {
  const parse = vi.spyOn(JSON, 'parse');
  expect((await read(text)).reason).toEqual({ code: 'file-too-intricate' });
  expect(parse).not.toHaveBeenCalled();
});

test('an export made while storage is full has the moves that only the journal holds', async () => {
  const full = openTab();
  const begun = full.attempts.begin(1);
  await playAndSave(begun, '1a');
  vi.spyOn(full.database, 'write').mockResolvedValue(undefined);
  await playAndSave(begun, '1b 31');
  await playAndSave(full.attempts.begin(2), '2a');
  const { database, store } = openTab();
  const unsaved = await recordsAfter(database, store.unsaved);
  const { games, current } = JSON.parse(await (await writeBackup(database, 0, ignore, unsaved)).file.text());
  expect([linesIn(games), current.map(({ deal }) => deal)]).toEqual([['1a 1b 31', '2a'], [2]]);
  expect((await loadHistory(database, unsaved)).map(({ moves }) => moves)).toEqual([1, 3]);
});
