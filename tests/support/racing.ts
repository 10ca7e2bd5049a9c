import { once } from 'node:events';
import { createServer } from 'node:http';
import { randomBytes } from '@noble/hashes/utils.js';
import mqtt from 'mqtt';
import { createBroker } from '../../src/cli/broker/broker';
import { LIMITS } from '../../src/cli/broker/limits';
import { dealPosition } from '../../src/core/deal';
import { identityOf } from '../../src/relay/envelope';
import { packLine } from '../../src/race/line-code';
import { Member } from '../../src/race/member';
import { gameOf, lineOf, winOf } from './games';

export function packed(game, deal, tokens) {
  const { rules } = gameOf(game);
  return packLine(rules, lineOf(rules, dealPosition(rules, deal), tokens));
}

/** The recorded win of SpiderCells deal 1, made longer by passing its first card from cell to cell. */
export function winTaking(extra) {
  const [first, ...rest] = winOf('spidercells', 1);
  const [pile, cell] = first;
  const others = [...'abcd'].filter((other) => other !== cell);
  const stops = [pile, ...Array.from({ length: extra }, (_, index) => others[index % 3]), cell];
  return [...stops.slice(1).map((to, index) => stops[index] + to), ...rest];
}

export const anyKeys = () => ({ room: Buffer.from(randomBytes(16)).toString('hex'), key: randomBytes(32) });

export const documentOf = (fields = {}) => ({
  version: 1,
  sequence: 1,
  name: 'Ann',
  ticket: 1,
  left: false,
  starts: [],
  entries: [],
  ...fields,
});

export const startOf = (roster, fields = {}) => ({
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
export async function startBroker(limits = {}, port = 0) {
  const { upgrade, close } = await createBroker({ ...LIMITS, ...limits });
  const server = createServer().on('upgrade', upgrade);
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stop = () => new Promise((resolve) => (close(), server.close(resolve)));
  return { url: `ws://127.0.0.1:${server.address().port}`, protocolVersion: 4, stop };
}

export function memberOf(broker, keys, parts = {}) {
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

/** A bare MQTT client, which notes what it hears. */
export async function clientOf({ url, protocolVersion }, username, options = {}) {
  const client = await mqtt.connectAsync(
    url,
    { protocolVersion, username, reconnectPeriod: 0, ...options },
    false,
  );
  const heard = [];
  client.on('message', (topic, payload, packet) => heard.push({ topic, payload, packet }));
  client.on('error', () => undefined);
  return Object.assign(client, { heard, ended: new Promise((resolve) => client.once('close', resolve)) });
}
