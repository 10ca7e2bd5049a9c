import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { roomTopics, topicOf } from '../../src/relay/topics';
import { anyKeys, clientOf, memberOf } from '../support/racing';
import { eventually, raceThirteen } from '../support/thirteen';
import { startMosquitto } from './mosquitto';

let broker;
beforeEach(async () => void (broker = await startMosquitto()));
afterEach(() => broker.stop());

test('thirteen clients agree on twelve seats and the ranking, on Mosquitto', () =>
  raceThirteen(broker, async (meanwhile) => {
    await broker.stop();
    meanwhile();
    broker = await startMosquitto(broker.port);
  }));

test('documents expire in a day, and the access rule hides them from other rooms', async () => {
  const [keys, elsewhere] = [anyKeys(), anyKeys().room];
  const [insider, outsider] = [await clientOf(broker, keys.room), await clientOf(broker, elsewhere)];
  await insider.subscribeAsync(roomTopics(keys.room));
  await outsider.subscribeAsync('#');
  const member = memberOf(broker, keys);
  member.join('Ann');
  const address = topicOf(keys.room, 'p', member.id);
  const { packet } = await vi.waitUntil(() => insider.heard.find(({ topic }) => topic === address), 30_000);
  member.close();
  expect(packet.properties.messageExpiryInterval).toBeCloseTo(86_400, -2);
  await expect(outsider.publishAsync(address, 'x', { qos: 1 })).rejects.toThrow('Not authorized');
  await outsider.publishAsync(topicOf(elsewhere, 'o', member.id), 'own', { qos: 1 });
  await eventually(() => expect(outsider.heard.map(({ payload }) => String(payload))).toEqual(['own']));
});
