import { signal } from '@preact/signals-core';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { MidEnd } from '../../src/play/mid-end';
import { readBackup } from '../../src/storage/backup/read';
import { writeBackup } from '../../src/storage/backup/write';
import { mergeBackup } from '../../src/storage/merge/backup';
import { gameOf, valueOf } from './games';
import { makeMoves } from './playing';
import { clock, openTab, settingsIn } from './storage';

let merges = 0;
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
    /** Opens the table at a deal or on the current game, does something there, and leaves when all is saved. */
    async visit(act, deal) {
      const first = await (deal ? attempts.ofDeal(deal) : attempts.current());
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
    async import(text) {
      const backup = valueOf(await readBackup(new Blob([text]), ignore));
      const merged = await mergeBackup(database, backup, { writer: `m${++merges}` });
      await settings.reload();
      return merged;
    },
    takeFrom: async (other) => device.import(await other.backup()),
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
