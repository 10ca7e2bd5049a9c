import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { LIMITS } from '../../../src/cli/broker/limits';
import { Rooms } from '../../../src/cli/broker/rooms';
import { roomTopics, topicOf } from '../../../src/relay/topics';
import { clientOf, startBroker } from '../../support/racing';
import { eventually } from '../../support/thirteen';

const [HOME, OTHER, THIRD] = [...'123'].map((digit) => digit.repeat(32));
const topic = (room, player = 0) => topicOf(room, 'p', String(player).padStart(16, '0'));

/** A broker with a bystander in another room, who must be served whatever a test does. */
async function brokerWith(limits) {
  const broker = await startBroker(limits);
  const bystander = await clientOf(broker, OTHER, { clientId: 'bystander' });
  await bystander.subscribeAsync(roomTopics(OTHER), { qos: 1 });
  onTestFinished(async () => {
    await bystander.publishAsync(topic(OTHER), 'still here', { qos: 1 });
    await eventually(() =>
      expect(bystander.heard.map(({ payload }) => String(payload))).toEqual(['still here']),
    );
    await broker.stop();
  });
  return broker;
}

test('a client cannot subscribe or publish outside its room', async () => {
  const client = await clientOf(await brokerWith(), HOME, { clientId: 'bystander' });
  for (const filter of ['#', '$SYS/#', 'spidercells/+/#', roomTopics(OTHER), topic(OTHER)])
    await expect(client.subscribeAsync(filter)).rejects.toThrow('Subscribe error');
  await client.subscribeAsync(roomTopics(HOME));
  client.publish(topic(OTHER), 'intruding');
  await client.ended;
});

test('nor can its will', async () => {
  const client = await clientOf(await brokerWith(), HOME, {
    will: { topic: topic(OTHER), payload: 'intruding' },
  });
  await client.endAsync(true);
});

test.each([undefined, '+', '#', 'guest'])('the user name %j is refused', async (name) => {
  await expect(clientOf(await brokerWith(), name)).rejects.toThrow('Not authorized');
});

test('a packet over the limit ends its connection', async () => {
  const client = await clientOf(await brokerWith(), HOME);
  await client.publishAsync(topic(HOME), Buffer.alloc(16_384), { qos: 1 });
  client.publish(topic(HOME), Buffer.alloc(LIMITS.packetBytes));
  await client.ended;
});

test.each([
  ['a huge packet, announced a byte at a time', [[0x10], [0xff], [0xff], [0x7f]]],
  ['garbage', [[0, 1, 2, 3]]],
  ['an oversized frame', [Array(100_000).fill(0)]],
])('%s ends its connection', async (_, frames) => {
  const socket = new WebSocket((await brokerWith()).url, 'mqtt');
  await once(socket, 'open');
  // Sooner than the broker would give up on a client that never connects.
  const closed = once(socket, 'close', { signal: AbortSignal.timeout(9000) });
  for (const frame of frames) socket.send(Buffer.from(frame));
  expect(await closed).toBeDefined();
});

test('a flood ends its connection', async () => {
  const client = await clientOf(await brokerWith({ packetsPerSecond: 0, burstPackets: 10 }), HOME);
  for (let count = 0; count < 9; count++) await client.publishAsync(topic(HOME), 'x', { qos: 1 });
  client.publish(topic(HOME), 'one too many');
  await client.ended;
});

test('a client that stops reading holds up nobody', async () => {
  const broker = await brokerWith({ burstPackets: 5000 });
  const [frozen, writer] = [await clientOf(broker, HOME), await clientOf(broker, HOME)];
  await frozen.subscribeAsync(roomTopics(HOME));
  frozen.handleMessage = () => undefined;
  for (let count = 0; count < 1500; count++)
    await writer.publishAsync(topic(HOME), Buffer.alloc(16_000), { qos: 1 });
  expect(writer.connected).toBe(true);
  frozen.end(true);
});

test('connections are limited, in a room and in all', async () => {
  const broker = await brokerWith({ connectionsPerRoom: 1, connections: 3 });
  const first = await clientOf(broker, HOME);
  await expect(clientOf(broker, HOME)).rejects.toThrow('Not authorized');
  await eventually(() => clientOf(broker, THIRD));
  await expect(clientOf(broker, '4'.repeat(32))).rejects.toThrow();
  await first.endAsync();
  await eventually(() => clientOf(broker, HOME));
});

test('rooms are limited, and an empty one makes way', async () => {
  const broker = await brokerWith({ rooms: 2 });
  const first = await clientOf(broker, HOME);
  await expect(clientOf(broker, THIRD)).rejects.toThrow('Not authorized');
  await first.endAsync();
  await eventually(() => clientOf(broker, THIRD));
});

test('a room’s topics are limited', async () => {
  const client = await clientOf(await brokerWith({ topicsPerRoom: 2 }), HOME);
  for (const player of [1, 2, 1])
    await client.publishAsync(topic(HOME, player), 'x', { qos: 1, retain: true });
  client.publish(topic(HOME, 3), 'x', { retain: true });
  await client.ended;
});

test('a room is swept after a day with nobody in it', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const cleared = [];
  const rooms = new Rooms(LIMITS, (name) => cleared.push(name));
  for (const room of [HOME, OTHER]) {
    rooms.enter(room);
    rooms.retain(room, topic(room), false);
  }
  rooms.exit(HOME);
  const clearedAfter = (hours) => (vi.advanceTimersByTime(hours * 3_600_000), rooms.sweep(), [...cleared]);
  expect([clearedAfter(23), clearedAfter(1)]).toEqual([[], [topic(HOME)]]);
});

const roomNumbered = (number) => String(number).padStart(32, 'a');
const from = (address) => ({ wsOptions: { headers: { 'x-forwarded-for': address } } });

async function playerIn(broker, room, options) {
  const client = await clientOf(broker, room, options);
  await client.publishAsync(topic(room), 'hello', { qos: 1 });
  return client;
}

test('200 idle connections from one address lock nobody out, not even at that address', async () => {
  const broker = await startBroker();
  onTestFinished(broker.stop);
  const idle = [];
  for (let count = 0; count < 200; count++) idle.push(await clientOf(broker, roomNumbered(count)));
  await playerIn(broker, HOME);
  await eventually(() =>
    expect(idle.filter(({ connected }) => connected).length).toBeLessThan(LIMITS.roomsPerAddress),
  );
});

test('an address has its share of connections and of rooms, and no more', async () => {
  const broker = await startBroker({ connectionsPerAddress: 3, roomsPerAddress: 2 });
  onTestFinished(broker.stop);
  for (const room of [HOME, OTHER]) await playerIn(broker, room);
  await expect(playerIn(broker, THIRD)).rejects.toThrow('Not authorized');
  await vi.waitFor(() => playerIn(broker, HOME));
  await expect(playerIn(broker, HOME)).rejects.toThrow();
  await playerIn(broker, THIRD, from('192.0.2.1'));
});

test.each([
  ['never publishes', { firstPublishMs: 50 }, clientOf],
  ['falls silent', { silenceMs: 1000 }, playerIn],
])('a client that %s is dropped', async (_, limits, connect) => {
  const broker = await startBroker(limits);
  onTestFinished(broker.stop);
  // It may be dropped before it has heard that it is in.
  const ended = await connect(broker, HOME, { keepalive: 0 })
    .then(
      ({ ended }) => ended,
      () => undefined,
    )
    .then(() => true);
  expect(ended).toBe(true);
});
