import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { eraseEverything } from '../../../src/storage/archive';
import { mergeBackup } from '../../../src/storage/backup/merge';
import { DealStore } from '../../../src/storage/deal-store';
import { loadHistory, rebuildHistory } from '../../../src/storage/history';
import { packRecord } from '../../../src/storage/move-list';
import { winOf } from '../../support/games';
import { factsOf, recordOf, stamped } from '../../support/records';
import { emptyStorage, openTab, playAndSave } from '../../support/storage';

const anyDeal = fc.constantFrom(1, 2, 3);
const backupOf = (games) => ({ games, deals: [], current: [], challenges: [], settings: {} });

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
  import: ({ database }, deal) => mergeBackup(database, backupOf([recordOf({ deal })]), 'import', vi.fn()),
  async solveMany({ database }) {
    for (let deal = 10; deal < 32; deal++)
      await new DealStore(database).put(factsOf('freecell', deal, ['1a']));
  },
  addUnnoted: ({ put }, deal) => put('games', packRecord(stamped(recordOf({ deal })))),
  damageSummary: ({ put }) => put('summary', '{"games":', 'history 1'),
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
    { numRuns: 60 },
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
