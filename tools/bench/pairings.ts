import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { MqttClient } from 'mqtt';
import { roomTopics, topicOf } from '../../src/relay/topics';
import { LETTERS, newDeviceId, topicId } from '../../src/sync/pairing';
import { dataReport, importFile, openStats } from '../../tests/e2e/support/data';
import { expect } from '../../tests/e2e/support/site';
import { pair } from '../../tests/e2e/support/sync';
import { open, playByTyping, stepsOf } from '../../tests/e2e/support/table';
import { startMosquitto } from '../../tests/mosquitto/mosquitto';
import { winOf } from '../../tests/support/games';
import { anyKeys, clientOf } from '../../tests/support/racing';
import { percentile, report, type Figures } from './figures';
import { inBrowser } from './in-browser';
import { historyOf } from './long-history';
import { usageOf } from './usage';

const GAMES = 10_000;

const countGames = (page: Page): Promise<number> =>
  page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const opening = indexedDB.open('spidercells');
        opening.onsuccess = (): void => {
          const counting = opening.result.transaction('games').objectStore('games').count();
          counting.onsuccess = (): void => resolve(counting.result);
          opening.result.close();
        };
      }),
  );

async function timeMoves(phone: Page, tablet: Page): Promise<Figures & { 'slowest ms': number }> {
  for (const page of [phone, tablet]) await open(page, 'spider/?suits=1&deal=1');
  const times = [];
  for (const [made, step] of stepsOf('spider-1', 1, winOf('spider-1', 1)).slice(0, 30).entries()) {
    const start = performance.now();
    await playByTyping(phone, [step]);
    await tablet.waitForFunction(
      (moves) => document.querySelector(`[data-table][data-moves="${moves}"]`),
      `${made + 1}`,
    );
    times.push(performance.now() - start);
    await sleep(500);
  }
  return {
    'median ms': percentile(times, 0.5),
    'first, as the pages open, ms': times[0]!,
    'slowest ms': Math.max(...times.slice(1)),
  };
}

export const pairing = (): Promise<void> =>
  inBrowser(async (phone, browser, options) => {
    const tablet = await (await browser.newContext(options)).newPage();
    await openStats(phone);
    await importFile(phone, historyOf(GAMES));
    await expect(dataReport(phone)).toContainText('Added', { timeout: 120_000 });
    const start = performance.now();
    await pair(phone, tablet);
    await expect.poll(() => countGames(tablet), { timeout: 300_000, intervals: [500] }).toBe(GAMES);
    const seconds = (performance.now() - start) / 1000;
    report(`${GAMES} games to a new device`, { seconds }, seconds <= 30);
    const moves = await timeMoves(phone, tablet);
    report(`a move to the other device, with ${GAMES} games on each`, moves, moves['slowest ms'] <= 2000);
  });

const [PAIRINGS, SECONDS, SECONDS_A_MOVE] = [1000, 30, 3];

/** The open letter is sent again at each move, and is between nothing and 4 kB. */
const LETTER_BYTES = { open: 2000, full: 4000 };

/** Both devices of each pairing are open, one with every slot full, and it is being played on. The clients are bare. */
export async function pairings(): Promise<void> {
  const broker = await startMosquitto();
  const idle = usageOf(broker.pid);
  const delays: number[] = [];
  const players: { player: MqttClient; topic: string }[] = [];
  const clients: MqttClient[] = [];
  const kept = { qos: 1, retain: true } as const;
  while (players.length < PAIRINGS) {
    const [{ room }, id] = [anyKeys(), newDeviceId()];
    const [player, other] = [await clientOf(broker, room), await clientOf(broker, room)];
    for (const client of [player, other])
      await client.removeAllListeners('message').subscribeAsync(roomTopics(room), { qos: 1 });
    const topics = Array.from({ length: LETTERS }, (_, slot) => topicOf(room, 's', topicId(id, slot + 1)));
    await Promise.all(
      topics.map((topic) => player.publishAsync(topic, randomBytes(LETTER_BYTES.full), kept)),
    );
    other.on(
      'message',
      (_, payload) =>
        payload.length === LETTER_BYTES.open && delays.push(performance.now() - payload.readDoubleBE()),
    );
    players.push({ player, topic: topics[0]! });
    clients.push(player, other);
  }
  const [before, start] = [usageOf(broker.pid), performance.now()];
  await Promise.all(
    players.map(async ({ player, topic }, index) => {
      for (let second = 0; second < SECONDS; second += SECONDS_A_MOVE) {
        await sleep(start + 1000 * (second + (SECONDS_A_MOVE * index) / PAIRINGS) - performance.now());
        const letter = randomBytes(LETTER_BYTES.open);
        letter.writeDoubleBE(performance.now());
        player.publish(topic, letter, kept);
      }
    }),
  );
  await sleep(2000);
  const after = usageOf(broker.pid);
  const figures = {
    lost: (PAIRINGS * SECONDS) / SECONDS_A_MOVE - delays.length,
    'median ms': percentile(delays, 0.5),
    '95th percentile ms': percentile(delays, 0.95),
    'idle MB': idle.peakMb,
    'peak MB': after.peakMb,
    '% of a core': (100 * (after.cpuSeconds - before.cpuSeconds)) / SECONDS,
  };
  for (const client of clients) client.end(true);
  await broker.stop();
  report(`${PAIRINGS} pairings, Mosquitto`, figures, figures.lost === 0);
}
