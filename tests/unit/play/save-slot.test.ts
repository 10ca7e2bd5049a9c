import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { legalMoves } from '../../../src/core/moves';
import { formatMove } from '../../../src/core/notation';
import { makeMoves, openTable } from '../../support/playing';
import { emptyStorage, linesIn, openTab, playAndSave } from '../../support/storage';

async function twoTabsOnOneGame() {
  const [one, two] = [openTab(), openTab()];
  const first = one.attempts.begin(1);
  await playAndSave(first, '1a');
  return { one, two, first, second: await two.attempts.current() };
}

test('quick moves end in one record, and leave nothing in the journal', async () => {
  const tab = openTab();
  await playAndSave(tab.attempts.begin(1), '1a 1b 31 32');
  expect(linesIn(await tab.records())).toEqual(['1a 1b 31 32']);
  expect(Object.keys(localStorage)).toEqual([]);
});

test('a tab that is behind takes over the other tab’s moves and plays on in the same record', async () => {
  const { one, two, first, second } = await twoTabsOnOneGame();
  expect(await two.attempts.laterCopy(second)).toBeUndefined();
  await playAndSave(first, '1b');
  await playAndSave(await two.attempts.laterCopy(second), '31');
  expect(linesIn(await one.records())).toEqual(['1a 1b 31']);
});

test('two tabs that play differently each keep their game', async () => {
  const { one, first, second } = await twoTabsOnOneGame();
  await playAndSave(first, '1b');
  await playAndSave(second, '2b 3c');
  await playAndSave(second, '4d');
  await playAndSave(first, '31');
  expect(linesIn(await one.records())).toEqual(['1a 1b 31', '1a 2b 3c 4d']);
});

test('saving only the clock of a stale tab undoes nothing', async () => {
  const { one, first, second } = await twoTabsOnOneGame();
  await playAndSave(first, '1b');
  await second.slot.saveClock(second.session.record);
  expect(linesIn(await one.records())).toEqual(['1a 1b']);
});

test.each([
  ['before', 0],
  ['after', 1],
])('a hint just %s another tab’s move makes one record, which both tabs then show', async (_when, mover) => {
  const one = await openTable({ moves: '1a 1b' });
  const two = await openTable({ open: (attempts) => attempts.current() });
  const acts = [() => two.play.noteHelp('hint'), () => [one.play.undo(), makeMoves(one.play, '2b')]];
  for (const act of mover ? acts.reverse() : acts) act();
  await one.records();
  // The tab that wrote last sees by itself that there is more, and tells the other.
  await (mover ? one : two).play.catchUp();
  expect(await one.records()).toMatchObject([{ steps: '1a,2b', hints: 1 }]);
  for (const { play } of [one, two])
    await vi.waitFor(() => expect(play.record.value).toMatchObject({ steps: ['1a', '2b'], hints: 1 }));
});

test('in any interleaving, what each tab shows is stored', async () => {
  const turns = fc.array(fc.record({ tab: fc.nat(1), choice: fc.nat(99), waits: fc.boolean() }), {
    minLength: 2,
  });
  await fc.assert(
    fc.asyncProperty(turns, async (turns) => {
      emptyStorage();
      const { one, first, second } = await twoTabsOnOneGame();
      const saves = [];
      const moved = new Set();
      for (const { tab, choice, waits } of turns) {
        const live = [first, second][tab];
        const legal = legalMoves(live.session.rules, live.session.position);
        if (legal.length === 0) continue;
        saves.push(
          playAndSave(
            live,
            formatMove(live.session.rules, live.session.position, legal[choice % legal.length]),
          ),
        );
        moved.add(live);
        if (waits) await saves.at(-1);
      }
      await Promise.all(saves);
      const lines = linesIn(await one.records());
      expect(lines.length).toBeLessThanOrEqual(2);
      for (const { session } of moved) {
        expect(lines.some((line) => line.startsWith(session.record.steps.join(' ')))).toBe(true);
      }
    }),
  );
});

test('a write that a closing page cut short is finished by the next page, once', async () => {
  const closing = openTab();
  const live = closing.attempts.begin(1);
  await playAndSave(live, '1a');
  vi.spyOn(closing.database, 'write').mockReturnValue(new Promise(() => undefined));
  void playAndSave(live, '1b 31');
  const notes = { ...localStorage };
  const next = openTab();
  await next.store.recover();
  expect(Object.keys(localStorage)).toEqual([]);
  Object.assign(localStorage, notes, { 'spidercells:unsaved:junk': '{' });
  await next.store.recover();
  expect(linesIn(await next.records())).toEqual(['1a 1b 31']);
});

test('a recovered write does not displace a game that was played after it', async () => {
  const { one, first, second } = await twoTabsOnOneGame();
  vi.spyOn(one.database, 'write').mockResolvedValue(undefined);
  await playAndSave(first, '2b');
  await playAndSave(second, '1b 31');
  const next = openTab();
  await next.store.recover();
  expect(linesIn(await next.records())).toEqual(['1a 1b 31', '1a 2b']);
  expect((await next.attempts.current()).session.record.steps).toEqual(['1a', '1b', '31']);
});

test('a choice of game that a closing page cut short still holds', async () => {
  const closing = openTab();
  await playAndSave(closing.attempts.begin(1), '1a');
  vi.spyOn(closing.database, 'write').mockReturnValue(new Promise(() => undefined));
  void closing.attempts.makeCurrent(closing.attempts.begin(617), true);
  const { attempts } = openTab();
  const live = await attempts.current();
  await attempts.makeCurrent(live, true);
  expect([live.session.record.deal, Object.keys(localStorage)]).toEqual([617, []]);
});

test('a write that storage refused is carried on in the same record, whatever had got through', async () => {
  const closing = openTab();
  const live = closing.attempts.begin(1);
  await playAndSave(live, '1a');
  const through = playAndSave(live, '1b');
  vi.spyOn(closing.database, 'write').mockResolvedValue(undefined);
  await Promise.all([through, playAndSave(live, '31')]);
  const next = openTab();
  vi.spyOn(next.database, 'read').mockResolvedValueOnce(undefined);
  await next.store.recover();
  await playAndSave(await next.attempts.current(), '32');
  expect(linesIn(await next.records())).toEqual(['1a 1b 31 32']);
});

test('a finished write that is still in the journal makes no second record after another tab has played on', async () => {
  const { one, two, first, second } = await twoTabsOnOneGame();
  const saving = playAndSave(first, '1b');
  const notes = { ...localStorage };
  await saving;
  Object.assign(localStorage, notes);
  const later = await two.attempts.laterCopy(second);
  later.session.undo();
  await playAndSave(later, '2b');
  await openTab().store.recover();
  expect(linesIn(await one.records())).toEqual(['1a 2b']);
});

test('a frozen page does not write again what the next page has finished and played past', async () => {
  const frozen = openTab();
  const live = frozen.attempts.begin(1);
  await playAndSave(live, '1a');
  let thaw;
  const write = frozen.database.write.bind(frozen.database);
  vi.spyOn(frozen.database, 'write').mockImplementation((work) =>
    new Promise((resolve) => (thaw = resolve)).then(() => write(work)),
  );
  const saving = playAndSave(live, '1b');
  const next = openTab();
  await next.store.recover();
  const resumed = await next.attempts.current();
  resumed.session.undo();
  await playAndSave(resumed, '2b');
  thaw();
  await saving;
  expect(linesIn(await next.records())).toEqual(['1a 2b']);
});
