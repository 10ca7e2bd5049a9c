import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { eraseEverything } from '../../../src/storage/archive';
import { mergeBackup } from '../../../src/storage/merge/backup';
import { DealStore } from '../../../src/storage/deal-store';
import { deleteGame, restoreGame } from '../../../src/storage/deletion';
import { saveMeasures } from '../../../src/storage/measure-store';
import { loadHistory, rebuildHistory } from '../../../src/storage/history';
import { packRecord } from '../../../src/storage/move-list';
import { winOf } from '../../support/games';
import { factsOf, recordOf } from '../../support/records';
import { emptyStorage, openTab, playAndSave } from '../../support/storage';
import { THOROUGH } from '../../support/thorough';

const anyDeal = fc.constantFrom(1, 2, 3);
const backupOf = (games) => ({
  lineages: [],
  choices: [],
  games,
  deals: [],
  current: [],
  challenges: [],
  measures: [],
  tries: [],
  mistakes: [],
  settings: {},
});

/** Everything that can change what the history should say. */
const CHANGES = {
  async play({ attempts }, deal) {
    const attempt = await attempts.ofDeal(deal);
    const left = winOf('spidercells', deal).slice(attempt.session.record.cursor);
    if (left.length > 0) await playAndSave(attempt, left.slice(0, 25).join(' '));
  },
  async giveUp({ attempts }, deal) {
    const { session, slot } = await attempts.ofDeal(deal);
    session.giveUp();
    await slot.saveChange(session.record);
  },
  begin: ({ attempts }, deal) => playAndSave(attempts.begin(deal), winOf('spidercells', deal)[0]),
  solve: ({ database }, deal) =>
    new DealStore(database).put(factsOf('spidercells', deal, winOf('spidercells', deal))),
  refute: ({ database }, deal) =>
    new DealStore(database).put(factsOf('spidercells', deal, [], { verdict: 'unwinnable' })),
  import: ({ database }, deal) => mergeBackup(database, backupOf([recordOf({ deal })])),
  async solveMany({ database }) {
    for (let deal = 10; deal < 32; deal++)
      await new DealStore(database).put(factsOf('freecell', deal, ['1a']));
  },
  addUnnoted: ({ put }, deal) => put('games', packRecord(recordOf({ deal }))),
  async measure({ database, store }, deal) {
    const records = await store.ofDeal('spidercells', deal);
    const accuracy = Object.fromEntries(records.map(({ id, updatedAt: at }) => [id, { percent: 80, at }]));
    await saveMeasures(database, { game: 'spidercells', deal, level: 1, accuracy });
  },
  async delete({ database, store }, deal) {
    for (const { id } of await store.ofDeal('spidercells', deal)) await deleteGame(database, id);
  },
  async damageSummary({ database, put }) {
    for (const key of await database.read((connection) => connection.getAllKeys('summary')))
      await put('summary', '{"games":', key);
  },
  erase: ({ database }) => eraseEverything(database),
};

test('whatever is stored, and whenever it is read, the kept summary agrees with the records', async () => {
  const anyStep = fc.tuple(
    fc.constantFrom('play', 'play', 'giveUp', 'solve', ...Object.keys(CHANGES)),
    anyDeal,
    fc.constantFrom('after', 'meanwhile', 'later'),
  );
  let mostGames = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 4, maxLength: 12 }), async (steps) => {
      emptyStorage();
      const [tab, { database }] = [openTab(), openTab()];
      for (const [change, deal, read] of [...steps, ['begin', 1, 'after']]) {
        await Promise.all([read === 'meanwhile' && loadHistory(database), CHANGES[change](tab, deal)]);
        if (read !== 'after') continue;
        const kept = await loadHistory(database);
        expect(kept).toEqual((await rebuildHistory(database)).games);
        mostGames = Math.max(mostGames, kept.length);
      }
    }),
    { numRuns: THOROUGH ? 60 : 30 },
  );
  expect(mostGames).toBeGreaterThan(3);
});

test('once it is kept, the history is read without the records of unchanged deals', async () => {
  const tab = openTab();
  await CHANGES.begin(tab, 1);
  await loadHistory(tab.database);
  await CHANGES.begin(tab, 2);
  const scan = vi.spyOn(IDBObjectStore.prototype, 'getAll');
  expect((await loadHistory(tab.database)).map(({ deal }) => deal)).toEqual([2, 1]);
  expect(scan).not.toHaveBeenCalled();
});

test('a deleted game leaves the history and the table, and comes back whole', async () => {
  const tab = openTab();
  await CHANGES.play(tab, 1);
  const [before, records] = [await loadHistory(tab.database), await tab.records()];
  const deleted = await deleteGame(tab.database, before[0].id);
  expect([await loadHistory(tab.database), await tab.store.current('spidercells')]).toEqual([[], undefined]);
  expect(await deleteGame(tab.database, before[0].id)).toBeUndefined();
  await restoreGame(tab.database, deleted, 'undo');
  expect([await loadHistory(tab.database), await tab.records()]).toMatchObject([before, records]);
  expect((await tab.attempts.current()).slot.id).toBe(before[0].id);
});

test('an accuracy holds only for the ending that was measured', async () => {
  const tab = openTab();
  await CHANGES.play(tab, 1);
  await CHANGES.measure(tab, 1);
  expect(await loadHistory(tab.database)).toMatchObject([{ level: 1, accuracy: 80 }]);
  await CHANGES.play(tab, 1);
  expect(await loadHistory(tab.database)).toMatchObject([{ level: 1, accuracy: undefined }]);
});
