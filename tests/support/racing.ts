import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { randomBytes } from '@noble/hashes/utils.js';
import mqtt, { type IClientOptions, type IPublishPacket, type MqttClient } from 'mqtt';
import { createBroker } from '../../src/cli/broker/broker';
import { LIMITS } from '../../src/cli/broker/limits';
import { dealPosition, type DealId } from '../../src/core/deal';
import type { PlayerDocument, Start } from '../../src/race/document';
import type { Broker } from '../../src/relay/broker-config';
import { identityOf } from '../../src/relay/envelope';
import { packLine } from '../../src/race/line-code';
import { Member, type MemberParts } from '../../src/race/member';
import type { RoomKeys } from '../../src/relay/lock';
import { gameOf, lineOf, winOf } from './games';

export function packed(game: string, deal: DealId, tokens: string | readonly string[]): string {
  const { rules } = gameOf(game);
  return packLine(rules, lineOf(rules, dealPosition(rules, deal), tokens));
}

/** The recorded win of SpiderCells deal 1, made longer by passing its first card from cell to cell. */
export function winTaking(extra: number): string[] {
  const [first = '', ...rest] = winOf('spidercells', 1);
  const [pile = '', cell = ''] = first;
  const others = [...'abcd'].filter((other) => other !== cell);
  const stops = [pile, ...Array.from({ length: extra }, (_, index) => others[index % 3]!), cell];
  return [...stops.slice(1).map((to, index) => stops[index] + to), ...rest];
}

export const anyKeys = (): RoomKeys => ({
  room: Buffer.from(randomBytes(16)).toString('hex'),
  key: randomBytes(32),
});

export const documentOf = (fields: Partial<PlayerDocument> = {}): PlayerDocument => ({
  version: 1,
  sequence: 1,
  name: 'Ann',
  ticket: 1,
  left: false,
  starts: [],
  entries: [],
  ...fields,
});

export const startOf = (roster: string[], fields: Partial<Start> = {}): Start => ({
  game: 'spidercells',
  minutes: 30,
  undo: true,
  round: 1,
  deal: 1,
  roster,
  at: 0,
  ...fields,
});

/** The embedded broker by itself, on loopback. */
export async function startBroker(
  limits: Partial<typeof LIMITS> = {},
  port = 0,
): Promise<Broker & { stop: () => Promise<unknown> }> {
  const { upgrade, close } = await createBroker({ ...LIMITS, ...limits });
  const server = createServer().on('upgrade', upgrade);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = (): Promise<unknown> => new Promise((resolve) => (close(), server.close(resolve)));
  return { url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`, protocolVersion: 4, stop };
}

export function memberOf(broker: Broker, keys: RoomKeys, parts: Partial<MemberParts> = {}): Member {
  const member = new Member({
    broker,
    keys,
    identity: identityOf(),
    held: [],
    onChange: () => undefined,
    ...parts,
  });
  member.connect();
  return member;
}

interface Heard {
  topic: string;
  payload: Buffer;
  packet: IPublishPacket;
}

/** A bare MQTT client, which notes what it hears. */
export async function clientOf(
  { url, protocolVersion }: Broker,
  username: string,
  options: IClientOptions = {},
): Promise<MqttClient & { heard: Heard[]; ended: Promise<void> }> {
  const client = await mqtt.connectAsync(
    url,
    { protocolVersion, username, reconnectPeriod: 0, ...options },
    false,
  );
  const heard: Heard[] = [];
  client.on('message', (topic, payload, packet) => heard.push({ topic, payload, packet }));
  client.on('error', () => undefined);
  return Object.assign(client, {
    heard,
    ended: new Promise<void>((resolve) => client.once('close', resolve)),
  });
}
