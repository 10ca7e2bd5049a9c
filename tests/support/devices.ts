import { signal } from '@preact/signals-core';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { readProgress } from '../../src/daily/progress';
import { streaksOf } from '../../src/daily/streak';
import { whereaboutsAt } from '../../src/play/calendar';
import { MidEnd } from '../../src/play/mid-end';
import { figuresOf } from '../../src/stats/figures';
import { readBackup } from '../../src/storage/backup/read';
import { writeBackup } from '../../src/storage/backup/write';
import { loadHistory } from '../../src/storage/history';
import { mergeBackup } from '../../src/storage/merge/backup';
import { gameOf, valueOf, winOf } from './games';
import { makeMoves } from './playing';
import { clock, openTab, settingsIn } from './storage';

/** Wins SpiderCells deal 1 after a card has gone to a cell and back. */
export const LONGER_WIN = winOf('spidercells', 1).toSpliced(4, 0, '2c', 'c2');

const ignore = () => undefined;

/** A tab on storage of its own. */
export async function newDevice(game = 'spidercells') {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const tab = openTab(game);
  const { attempts, database } = tab;
  const settings = await settingsIn(database);
  const device = {
    ...tab,
    settings,
    /** Opens the table at a deal, on the current game or on what a function finds, does something there, and leaves when all is saved. */
    async visit(act, deal) {
      const first = await (typeof deal === 'function'
        ? deal(attempts)
        : deal
          ? attempts.ofDeal(deal)
          : attempts.current());
      const parts = { game: gameOf(game), attempts, settings, clock, isAway: signal(false), onSaved: ignore };
      const play = new MidEnd(parts, first);
      clock.pass(1000);
      await act(play);
      play.close();
      await tab.records();
      return play;
    },
    play: (moves, deal) => device.visit((play) => makeMoves(play, moves), deal),
    backup: async () => (await writeBackup(database, Date.now(), ignore)).file.text(),
    async import(text, terms) {
      const backup = valueOf(await readBackup(new Blob([text]), ignore));
      const merged = await mergeBackup(database, backup, terms);
      await settings.reload();
      return merged;
    },
    takeFrom: async (other) => device.import(await other.backup()),
    /** The statistics, the dailies and the streak, as the pages work them out. */
    async earned() {
      const progress = (await readProgress(tab.store)).get(gameOf(game));
      const days = [...progress].map(([date, { best, begunOnTime }]) => [date, { best, begunOnTime }]);
      return {
        figures: figuresOf(await loadHistory(database)),
        days: Object.fromEntries(days),
        streaks: streaksOf([progress], whereaboutsAt(clock.date())),
      };
    },
    /** All that two devices should agree on. The ids of second lines are each device's own. */
    async state() {
      const { games, current, settings, tries, challenges } = JSON.parse(await device.backup());
      const lines = games.map(({ id, steps, cursor, status, hints, assisted }) =>
        JSON.stringify({ id: id.split('~')[0], steps, cursor, status, hints, assisted }),
      );
      const chosen = current.map(({ id, deal }) => [deal, games.find((game) => game.id === id)?.steps]);
      return { lines: lines.sort(), chosen, settings, tries, challenges };
    },
  };
  return device;
}
