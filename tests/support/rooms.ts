import { signal } from '@preact/signals-core';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { Attempts } from '../../src/play/attempts';
import { MidEnd } from '../../src/play/mid-end';
import { identityOf } from '../../src/relay/envelope';
import { LiveRace } from '../../src/race/live-race';
import { Lobby } from '../../src/race/lobby';
import { Visit } from '../../src/race/visit';
import { openTab, settingsIn } from './storage';

/* Devices in a live room, on Vitest's fake timers. A test mocks `relay/link` with the one in `memory-link.ts`. */

let ids = 0;

export const CELEBRATION_MS = 1600;

/** Lets time pass, and storage finish what that has set off. */
export async function pass(ms = 0) {
  await vi.advanceTimersByTimeAsync(ms);
  for (let turn = 0; turn < 40; turn++) await new Promise(setImmediate);
}

/** Opens the room on a device, as a page does when it loads. */
export async function openRoom(player) {
  const { store, settings, skew = 0 } = player;
  const clock = { date: () => Date.now() + skew, ticks: () => Date.now() };
  const attemptsAt = (game) => new Attempts(game, store, clock, { id: () => `id${++ids}`, deal: () => 1 });
  const isAway = signal(false);
  const playInContest = (game, attempt, contest) =>
    new MidEnd(
      { game, attempts: attemptsAt(game), settings, clock, isAway, onSaved: vi.fn(), contest },
      attempt,
    );
  const visit = new Visit(player.saved, async (saved) => void (player.saved = saved), clock);
  await visit.enter(player.name, false);
  const device = { clock, settings, attemptsAt, playInContest, tell: vi.fn() };
  const race = new LiveRace(device, visit, () => CELEBRATION_MS);
  const askToCutShort = vi.fn(async () => true);
  const lobby = new Lobby(visit, race.room, { clock, findDeal: async () => player.nextDeal, askToCutShort });
  await pass();
  return Object.assign(player, { device, visit, race, lobby, askToCutShort });
}

/** A player with a device of their own. */
export async function joinRoom(name, keys) {
  vi.stubGlobal('indexedDB', new IDBFactory());
  const tab = openTab();
  const saved = {
    code: 'ROOM',
    broker: {},
    keys,
    secret: identityOf().secret,
    documents: [],
    startTimes: {},
  };
  return openRoom({ ...tab, name, saved, nextDeal: 1, settings: await settingsIn(tab.database) });
}
