import { openDB } from 'idb';
import { expect, test, vi } from 'vitest';
import { ChallengeStore } from '../../../src/storage/challenge-store';
import { inTransaction } from '../../../src/storage/database';
import { DealStore } from '../../../src/storage/deal-store';
import { loadHistory, rebuildHistory } from '../../../src/storage/history';
import first from '../../fixtures/database-v1.json';
import second from '../../fixtures/database-v2.json';
import third from '../../fixtures/database-v3.json';
import fourth from '../../fixtures/database-v4.json';
import fifth from '../../fixtures/database-v5.json';
import sixth from '../../fixtures/database-v6.json';
import seventh from '../../fixtures/database-v7.json';
import { PuzzleStore } from '../../../src/storage/puzzle-store';
import { parseBackup } from '../../../src/storage/backup/read';
import { mergeBackup } from '../../../src/storage/merge/backup';
import { packRecord } from '../../../src/storage/move-list';
import { replicaOf } from '../../../src/ui/features/pairing/replica';
import { valueOf, winOf } from '../../support/games';
import { backupText, recordOf } from '../../support/records';
import { emptyStorage, linesIn, openTab, playAndSave, settingsIn, valuesOf } from '../../support/storage';

const importInto = ({ database }, json) => mergeBackup(database, valueOf(parseBackup(json)));

/** Stores a fixture as the release that had this version of the database would have. */
async function storeAs(version, fixture, [currentKey, ...index]) {
  const old = await openDB('spidercells', version, {
    upgrade(database) {
      const games = database.createObjectStore('games', { keyPath: 'id' });
      games.createIndex('deal', ['game', 'deal']);
      games.createIndex(...index);
      database.createObjectStore('current', { keyPath: currentKey });
      database.createObjectStore('deals', { keyPath: ['game', 'deal'] });
      database.createObjectStore('settings');
      if (version < 2) return;
      database.createObjectStore('rooms', { keyPath: 'code' });
      database.createObjectStore('challenges', { keyPath: ['game', 'deal'] });
      if (version > 2) database.createObjectStore('reviews', { keyPath: 'line' }).createIndex('at', 'at');
      if (version > 3) for (const name of ['summary', 'changed']) database.createObjectStore(name);
      if (version < 5) return;
      database.createObjectStore('measures', { keyPath: ['game', 'deal'] });
      for (const name of ['tries', 'mistakes']) database.createObjectStore(name, { keyPath: 'id' });
      if (version < 6) return;
      database.createObjectStore('lineages', { keyPath: 'id' });
      database.createObjectStore('choices', { keyPath: ['name', 'part'] });
      for (const name of ['unsent', 'pairing']) database.createObjectStore(name);
    },
  });
  for (const name of ['games', 'current', 'deals', 'measures', 'tries', 'mistakes', 'lineages', 'choices'])
    for (const value of fixture[name] ?? []) await old.put(name, value);
  for (const [key, value] of Object.entries(fixture.settings)) await old.put('settings', value, key);
  for (const name of ['summary', 'changed'])
    for (const [key, value] of fixture[name] ?? []) await old.put(name, value, key);
  old.close();
}

test.each([
  [3, third],
  [4, fourth],
  [5, fifth],
  [6, sixth],
  [7, seventh],
])('a version %i database opens whole', async (version, fixture) => {
  await storeAs(version, fixture, ['shelf', 'daily', ['game', 'origin.date']]);
  const { database, troubles } = openTab();
  const { games } = await rebuildHistory(database);
  expect(await loadHistory(database)).toEqual(games.filter(({ origin }) => origin.kind !== 'practice'));
  for (const record of fixture.games) {
    const { session } = await openTab(record.game).attempts.byId(record.id);
    expect({ ...session.record, steps: session.record.steps.join(), stamp: record.stamp }).toEqual(record);
  }
  const { lastOrder, ...settings } = fixture.settings;
  expect(await database.read((connection) => connection.get('settings', 'lastOrder'))).toBe(lastOrder);
  expect(valuesOf(await settingsIn(openTab().database))).toMatchObject(settings);
  const puzzles = new PuzzleStore(database);
  expect([await puzzles.tries(), await puzzles.mistakes()]).toEqual([
    fixture.tries ?? [],
    fixture.mistakes ?? [],
  ]);
  expect(games.filter(({ accuracy }) => accuracy === 90)).toHaveLength(fixture.measures?.length ?? 0);
  expect(troubles).toEqual([]);
});

const OLD_STORES = ['shelf', 'daily', ['game', 'origin.date']];

test.each([
  [3, third, 'an undo and another move', (steps) => [steps[0], '2b']],
  [6, sixth, 'an undo and another move', () => ['2a']],
  [6, sixth, 'a move on', (steps) => [...steps, '2b']],
])('the journal of a version %i database is finished', async (version, fixture, _name, change) => {
  const seen = fixture.games.find(({ status }) => status === 'playing');
  await storeAs(version, fixture, OLD_STORES);
  const steps = change(seen.steps.split(','));
  const record = { ...seen, steps, cursor: steps.length, stamp: { writer: 'old tab', revision: 9 } };
  localStorage.setItem(
    'spidercells:unsaved:spare',
    JSON.stringify({ record, base: seen.stamp, spareId: 'spare' }),
  );
  const tab = openTab(seen.game);
  await tab.store.recover();
  expect((await tab.attempts.byId(seen.id)).session.record.steps).toEqual(steps);
  expect([(await tab.records()).length, Object.keys(localStorage)]).toEqual([fixture.games.length, []]);
});

test('a tab of an earlier release that plays on another way loses nothing, and overwrites nothing', async () => {
  await storeAs(6, sixth, OLD_STORES);
  const [[seen], tab] = [sixth.games, openTab('freecell')];
  await playAndSave(await tab.attempts.byId(seen.id), '1b');
  const record = { ...seen, steps: ['6a', '2b'], cursor: 2, stamp: { writer: 'old tab', revision: 2 } };
  localStorage.setItem(
    'spidercells:unsaved:spare',
    JSON.stringify({ record, base: seen.stamp, spareId: 'spare' }),
  );
  await tab.store.recover();
  expect(linesIn((await tab.records()).filter(({ game }) => game === 'freecell'))).toEqual([
    '6a 1b',
    '6a 2b',
    '7a',
  ]);
});

test('two records that version 6 kept for one line become one, which is still current', async () => {
  const [first, second] = sixth.games;
  const current = [{ ...sixth.current[0], id: second.id }];
  await storeAs(
    6,
    { settings: {}, current, games: [{ ...first, steps: '7a,1b', cursor: 2 }, second] },
    OLD_STORES,
  );
  const { records, attempts } = openTab('freecell');
  expect([linesIn(await records()), (await attempts.current()).session.record.cursor]).toEqual([
    ['7a 1b'],
    2,
  ]);
});

test('a win that version 6 marked for a hint on an old copy is clean again', async () => {
  const won = { ...sixth.games[2], revisions: { a: 49 } };
  const hinted = {
    ...won,
    steps: '5a',
    cursor: 1,
    status: 'playing',
    hints: 1,
    assisted: true,
    revisions: { a: 1, b: 1 },
  };
  const games = [{ ...won, hints: 1, assisted: true, revisions: { a: 49, b: 1 } }];
  const lineages = [{ id: won.id, versions: [won, hinted], deleted: [] }];
  await storeAs(6, { settings: {}, games, lineages }, OLD_STORES);
  expect(await openTab().records()).toMatchObject([{ status: 'won', assisted: false }]);
});

test('a version 2 database opens whole', async () => {
  await storeAs(2, second, ['shelf', 'daily', ['game', 'origin.date']]);
  const tab = openTab('spider-1');
  expect(await tab.records()).toEqual(second.games);
  expect((await tab.attempts.ofDaily('2026-12-24')).session.record.steps).toEqual(['s']);
  expect((await openTab('spider-2').attempts.current()).session.record.cursor).toBe(3);
  expect(valuesOf(await settingsIn(tab.database))).toMatchObject(second.settings);
  expect(tab.troubles).toEqual([]);
});

test('a version 1 database opens whole', async () => {
  await storeAs(1, first, ['game', 'status', ['game', 'status', 'updatedAt']]);
  const tab = openTab('spider-2');
  const { session } = await tab.attempts.current();
  expect({ ...session.record, stamp: first.games[0].stamp }).toEqual(first.games[0]);
  const { grade, ...settings } = first.settings;
  const converted = { ...settings, grades: { spidercells: grade }, lastGame: 'spider-2' };
  expect(valuesOf(await settingsIn(tab.database))).toMatchObject(converted);
  expect(await loadHistory(tab.database)).toMatchObject([{ moves: 3 }]);
  expect(await new DealStore(tab.database).get('spidercells', 2)).toEqual(first.deals[0]);
  expect(tab.troubles).toEqual([]);
});

test('every array of moves that version 1 left in a later database is packed, and a damaged record stays', async () => {
  const games = Array.from({ length: 1001 }, (_, at) => ({ ...first.games[0], id: `game${at}` }));
  const damaged = { id: 'damaged', steps: 7 };
  await storeAs(6, { settings: {}, games: [damaged, ...games], deals: first.deals }, OLD_STORES);
  const { records, database } = openTab();
  const [kept, ...others] = await records();
  expect([kept, others.length, new Set(linesIn(others))]).toEqual([damaged, 1001, new Set(['79 76 76 90'])]);
  expect(await new DealStore(database).get('spidercells', 2)).toEqual(first.deals[0]);
});

const [FIRST_MOVE, ...OTHER_MOVES] = winOf('spidercells', 1);
const RACE = { kind: 'race', players: 2 };
const lostRace = recordOf({ id: 'race', origin: RACE, steps: [FIRST_MOVE], status: 'given-up' });

test.each([
  ['database', () => storeAs(2, { settings: {}, games: [packRecord(lostRace)] }, OLD_STORES)],
  [
    'lineage',
    () => {
      const version = packRecord({ ...lostRace, revisions: { b: 1 } });
      const lineages = [{ id: 'race', versions: [version], deleted: [{ a: 1 }] }];
      return storeAs(6, { settings: {}, games: [version], lineages }, OLD_STORES);
    },
  ],
  ['backup', () => importInto(openTab(), JSON.parse(backupText([lostRace])))],
  [
    'journal',
    () => {
      const record = { ...lostRace, stamp: { writer: 'old tab', revision: 2 } };
      localStorage.setItem('spidercells:unsaved:a', JSON.stringify({ record, base: null, spareId: 'a' }));
      return openTab().store.recover();
    },
  ],
])('a race that the first release lost, in a %s, stays lost if it is taken up and won', async (_, store) => {
  await store();
  const { attempts, database } = openTab();
  await playAndSave(await attempts.byId('race'), OTHER_MOVES.join(' '));
  expect(await loadHistory(database)).toMatchObject([{ outcome: 'lost', moves: OTHER_MOVES.length + 1 }]);
});

const NO_GAMES = JSON.parse(backupText([]));
const oldGrade = { name: 'grade', part: '', value: 3, order: 9e12 };

test.each([
  ['database', (settings) => storeAs(6, { settings, choices: [oldGrade] }, OLD_STORES)],
  ['backup', (settings) => importInto(openTab(), { ...NO_GAMES, settings })],
  [
    'paired device',
    ({ grades }) => {
      const choices = Object.entries(grades).map(([part, value]) => ({
        name: 'grades',
        part,
        value,
        order: 1,
      }));
      return replicaOf(openTab().database).take([{ choices }, { choices: [oldGrade] }]);
    },
  ],
])('the one level of an old %s is that of SpiderCells, unless it has a later one', async (_, store) => {
  for (const grades of [{ freecell: 2 }, { spidercells: 0 }]) {
    emptyStorage();
    await store({ grade: 3, grades });
    const { database } = openTab();
    expect((await settingsIn(database)).get('grades')).toEqual({ spidercells: 3, ...grades });
    expect(JSON.stringify(await replicaOf(database).everything())).not.toMatch(/grade\b/);
  }
});

test.each([
  ['database', () => storeAs(3, { ...third, settings: { grade: 3 } }, OLD_STORES)],
  ['backup', () => importInto(openTab(), { ...NO_GAMES, current: third.current, settings: { grade: 3 } })],
])(
  'the last game of an old %s is its latest, and gives way to any real choice, as its level does',
  async (_, store) => {
    await store();
    const { database } = openTab();
    const read = async () => {
      const { lastGame, grades } = valuesOf(await settingsIn(database));
      return [lastGame, grades.spidercells];
    };
    expect(await read()).toEqual(['freecell', 3]);
    const choices = [
      { name: 'lastGame', part: '', value: 'spider-1', order: 1 },
      { name: 'grades', part: 'spidercells', value: 0, order: 1 },
    ];
    await replicaOf(database).take([{ choices }]);
    expect(await read()).toEqual(['spider-1', 0]);
  },
);

test('storage announces each write that a paired device may want, once it is stored, and nothing else', async () => {
  const { database, attempts, records } = openTab();
  const settings = await settingsIn(database);
  const onWritten = (database.onWritten = vi.fn());
  const announces = async (work) => {
    onWritten.mockClear();
    await work();
    await records();
    return onWritten.mock.calls.length;
  };
  const wanted = [
    () => settings.set('table', 'wine'),
    () => attempts.makeCurrent(attempts.begin(2)),
    () => playAndSave(attempts.begin(1), '1a'),
    () => new PuzzleStore(database).saveTry(fifth.tries[0]),
    () => new ChallengeStore(database).put({ game: 'freecell', deal: 1, claims: [] }),
  ];
  for (const work of wanted) expect(await announces(work)).toBe(1);
  const others = [
    () => settings.reload(),
    () => loadHistory(database),
    () => new DealStore(database).put(first.deals[0]),
    () => inTransaction(database, () => Promise.reject(new Error('Cut short'))),
  ];
  for (const work of others) expect(await announces(work)).toBe(0);
});

test('a bad setting falls back alone', async () => {
  const tab = openTab();
  await tab.put('settings', true, 'tapToSelect');
  await tab.put('settings', 7, 'lastPlayed');
  const values = valuesOf(await settingsIn(tab.database));
  expect([values.tapToSelect, values.lastPlayed]).toEqual([true, {}]);
});

test('with storage blocked, a game still plays', async () => {
  vi.stubGlobal('indexedDB', undefined);
  vi.stubGlobal('localStorage', undefined);
  const tab = openTab();
  const live = await tab.attempts.ofDeal(1);
  await playAndSave(live, '1a 1b');
  expect(live.session.record.cursor).toBe(2);
  expect(new Set(tab.troubles)).toEqual(new Set(['blocked']));
});

test('a database that never answers does not hold up the table', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => new IDBOpenDBRequest());
  vi.useFakeTimers();
  const tab = openTab();
  const opening = tab.attempts.ofDeal(5);
  await vi.advanceTimersByTimeAsync(4000);
  vi.useRealTimers();
  expect((await opening).session.record.deal).toBe(5);
  expect(tab.troubles).toEqual(['blocked']);
});

test('a read behind a long queue of writes waits for as long as the queue moves', async () => {
  const { database, troubles, records } = openTab();
  await records();
  vi.useFakeTimers();
  const after = (ms) => () => new Promise((resolve) => setTimeout(resolve, ms, 'read'));
  for (const ms of [3000, 6000]) void database.write(after(ms));
  const reading = database.read(after(9000));
  await vi.advanceTimersByTimeAsync(9000);
  vi.useRealTimers();
  expect([await reading, troubles]).toEqual(['read', []]);
});

test('when storage is full the last saved line stays, and saving goes on once there is room', async () => {
  const tab = openTab();
  const live = tab.attempts.begin(1);
  await playAndSave(live, '1a');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await playAndSave(live, '1b');
  expect([tab.troubles, linesIn(await tab.records())]).toEqual([['full'], ['1a']]);
  put.mockRestore();
  await playAndSave(live, '31');
  expect(linesIn(await tab.records())).toEqual(['1a 1b 31']);
});

test('a newer version can upgrade under an open tab, which then says so', async () => {
  const tab = openTab();
  await tab.attempts.current();
  (await openDB('spidercells', 99)).close();
  await tab.attempts.current();
  expect(tab.troubles).toEqual(['newer']);
});

test('reloading while storage is full plays on in the same record', async () => {
  await playAndSave(openTab().attempts.begin(1), '1a');
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  for (const move of ['1b', '31', '32']) {
    const tab = openTab();
    await tab.store.recover();
    await playAndSave(await tab.attempts.current(), move);
  }
  put.mockRestore();
  const tab = openTab();
  await tab.store.recover();
  expect(linesIn(await tab.records())).toEqual(['1a 1b 31 32']);
});

test('a dropped connection is replaced without a word', async () => {
  const tab = openTab();
  const live = tab.attempts.begin(1);
  await tab.database.write(async (connection) => connection.close());
  await playAndSave(live, '1a');
  expect([tab.troubles, linesIn(await tab.records())]).toEqual([[], ['1a']]);
});

test('a current game that could not be read is still current next time', async () => {
  await playAndSave(openTab().attempts.begin(1), '1a');
  const unlucky = openTab();
  vi.spyOn(unlucky.database, 'read').mockResolvedValueOnce(undefined);
  await unlucky.attempts.makeCurrent(await unlucky.attempts.current());
  expect((await openTab().attempts.current()).session.record.steps).toEqual(['1a']);
});

test('a lost connection is opened again, even if that fails at first', async () => {
  const tab = openTab();
  const live = await tab.attempts.ofDeal(1);
  const lose = () => {
    throw new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
  };
  vi.spyOn(IDBDatabase.prototype, 'transaction').mockImplementationOnce(lose);
  vi.spyOn(indexedDB, 'open').mockImplementationOnce(lose);
  await playAndSave(live, '1a');
  expect([linesIn(await tab.records()), tab.troubles]).toEqual([['1a'], []]);
});

test('so is one that has fallen silent', async () => {
  const { database, records, troubles } = openTab();
  await records();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  const work = vi.fn(async () => 'answer').mockReturnValueOnce(new Promise(() => undefined));
  const reading = database.read(work);
  await vi.advanceTimersByTimeAsync(4000);
  vi.useRealTimers();
  expect([await reading, troubles]).toEqual(['answer', []]);
  expect(work.mock.calls[0][0]).not.toBe(work.mock.calls[1][0]);
});
