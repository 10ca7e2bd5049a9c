import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { IncomingMessage } from 'node:http';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt, { type IClientOptions, type MqttClient, type OnMessageCallback } from 'mqtt';
import WebSocket from 'ws';
import type { Broker } from '../../src/relay/broker-config';
import { identityOf, seal } from '../../src/relay/envelope';
import { roomTopics, topicOf } from '../../src/relay/topics';
import { startMosquitto } from '../../tests/mosquitto/mosquitto';
import { winOf } from '../../tests/support/games';
import { anyKeys, documentOf, packed, startOf } from '../../tests/support/racing';
import { percentile, report, type Figures } from './figures';
import { usageOf } from './usage';

const [ROOMS, SEATS, SECONDS] = [50, 12, 30];

/** A real document in a room's third round of four-suit Spider, from one who started the first. */
function sampleDocument(): Buffer {
  const author = identityOf();
  const entry = { by: author.id, moves: 186, percent: 100 };
  const line = packed('spider-4', 1, winOf('spider-4', 1));
  const entries = [
    ...[1, 2].map((round) => ({ round, ...entry, end: 'won' as const, line })),
    { round: 3, ...entry },
  ];
  const starts = [startOf(Array<string>(SEATS).fill(author.id), { at: Date.now() })];
  return Buffer.from(seal(anyKeys(), author, documentOf({ starts, entries })));
}

interface Player {
  wire: Socket;
  client: MqttClient;
  topic: string;
}

async function seatEveryone(
  { url, protocolVersion }: Broker,
  onMessage: OnMessageCallback,
): Promise<Player[]> {
  const players = [];
  for (let count = 0; count < ROOMS; count++) {
    const { room } = anyKeys();
    for (let seat = 0; seat < SEATS; seat++) {
      // As a proxy would tell it, each room is at an address of its own.
      const socket = new WebSocket(url, 'mqtt', { headers: { 'x-forwarded-for': `192.0.2.${count}` } });
      const upgraded = once(socket, 'upgrade');
      const options: IClientOptions = {
        protocolVersion,
        username: room,
        reconnectPeriod: 0,
        createWebsocket: () => socket,
      };
      const client = await mqtt.connectAsync(url, options);
      const [{ socket: wire }] = (await upgraded) as [IncomingMessage];
      // The embedded broker drops a client that says nothing.
      await client.publishAsync(topicOf(room, 'o', String(seat).padStart(16, '0')), '');
      await client.subscribeAsync(roomTopics(room), { qos: 1 });
      players.push({
        wire,
        client: client.on('message', onMessage),
        topic: topicOf(room, 'p', String(seat).padStart(16, '0')),
      });
    }
  }
  return players;
}

/** The clients are bare, since two cores cannot check 7,200 signatures a second. The time rides in the nonce. */
async function load(
  broker: Broker & { pid: number },
): Promise<Figures & Record<'lost' | '95th percentile ms', number>> {
  const delays: number[] = [];
  const sample = sampleDocument();
  const idle = usageOf(broker.pid);
  const players = await seatEveryone(
    broker,
    (_, payload) => payload.length > 0 && delays.push(performance.now() - payload.readDoubleBE()),
  );
  const before = usageOf(broker.pid);
  const start = performance.now();
  await Promise.all(
    players.map(async ({ client, topic }, index) => {
      for (let second = 0; second < SECONDS; second++) {
        await sleep(start + 1000 * (second + index / players.length) - performance.now());
        const payload = Buffer.from(sample);
        payload.writeDoubleBE(performance.now());
        client.publish(topic, payload, { qos: 1, retain: true });
      }
    }),
  );
  const due = players.length * SECONDS * SEATS;
  for (let waits = 0; delays.length < due && waits < 100; waits++) await sleep(100);
  const after = usageOf(broker.pid);
  const perRoom = (count: 'bytesRead' | 'bytesWritten'): number =>
    players.reduce((sum, { wire }) => sum + wire[count], 0) / ROOMS / SECONDS / 1000;
  const figures = {
    delivered: delays.length,
    lost: due - delays.length,
    'median ms': percentile(delays, 0.5),
    '95th percentile ms': percentile(delays, 0.95),
    'idle MB': idle.peakMb,
    'peak MB': after.peakMb,
    '% of a core': (100 * (after.cpuSeconds - before.cpuSeconds)) / SECONDS,
    'document bytes': sample.length,
    'kB/s out a room': perRoom('bytesRead'),
    'kB/s in a room': perRoom('bytesWritten'),
  };
  for (const { client } of players) client.end(true);
  return figures;
}

export async function races(): Promise<void> {
  const server = spawn(process.execPath, ['scripts/cli.js', 'serve', '--port', '0']);
  try {
    const [site] = String(await once(server.stdout, 'data')).match(/:\/\/\S+/)!;
    const figures = await load({ url: `ws${site}mqtt`, protocolVersion: 4, pid: server.pid! });
    report(
      '50 full rooms, embedded broker',
      figures,
      figures.lost === 0 && figures['95th percentile ms'] < 100,
    );
  } finally {
    server.kill();
  }
  const mosquitto = await startMosquitto().catch((error: Error) =>
    report('Mosquitto', { 'not measured:': error.message }),
  );
  if (mosquitto) report('50 full rooms, Mosquitto', await load(mosquitto).finally(mosquitto.stop));
}
