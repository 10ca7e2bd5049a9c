import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { roomTopics } from '../../src/relay/topics';
import { keysOf } from '../../src/sync/pairing';
import { handOver, twoPaired } from '../support/pairs';
import { clientOf } from '../support/racing';
import { startMosquitto } from './mosquitto';

let broker;
beforeEach(async () => void (broker = await startMosquitto()));
afterEach(() => broker.stop());

test('games cross between devices that are never open together, on Mosquitto', () =>
  handOver(broker, async () => {
    await broker.stop();
    broker = await startMosquitto(broker.port);
  }));

test('what a pairing leaves there expires in thirty days', async () => {
  const [device, , secret] = await twoPaired(broker);
  const { room } = keysOf(secret);
  const insider = await clientOf(broker, room);
  await insider.subscribeAsync(roomTopics(room));
  await device.open();
  const { packet } = await vi.waitUntil(
    () => insider.heard.find(({ topic }) => topic.includes('/s/')),
    30_000,
  );
  expect(packet.properties.messageExpiryInterval).toBeCloseTo(30 * 86_400, -2);
});
