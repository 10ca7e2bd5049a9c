import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import { WebSocketServer } from 'ws';
import { parseTopic, ROOM_ID, roomTopics } from '../../relay/topics';
import type { Limits } from './limits';
import { meteredStream } from './metered-stream';
import { Rooms } from './rooms';
import { addressOf, Guests } from './guests';

const SWEEP_EVERY_MS = 600_000;

export interface EmbeddedBroker {
  readonly upgrade: (request: IncomingMessage, socket: Duplex, head: Buffer) => void;
  readonly close: () => void;
}

/** Keeps each client to the room that it gives as its user name. */
function guard(aedes: Aedes, rooms: Rooms, guests: Guests): void {
  const roomOf = new WeakMap<Client, string>();
  aedes.preConnect = (_, packet, done): void => {
    // So that nobody can take over the session of a client in another room.
    packet.clientId &&= `${packet.username ?? ''}/${packet.clientId}`;
    // A lasting session would queue messages without bound.
    packet.clean = true;
    done(null, true);
  };
  aedes.authenticate = (client, room = '', _, done): void => {
    const isAdmitted =
      !client.conn.destroyed && ROOM_ID.test(room) && guests.enter(client.conn, room) && rooms.enter(room);
    if (isAdmitted) {
      roomOf.set(client, room);
      client.conn.once('close', rooms.exit.bind(rooms, room));
    }
    done(null, isAdmitted);
  };
  aedes.authorizeSubscribe = (client, subscription, done): void => {
    done(null, subscription.topic === roomTopics(roomOf.get(client) ?? '') ? subscription : null);
  };
  aedes.authorizePublish = (client, { topic, payload, qos, retain }, done): void => {
    const room = client && roomOf.get(client);
    const isAllowed =
      room &&
      qos < 2 &&
      parseTopic(room, topic) &&
      (!retain || rooms.retain(room, topic, payload.length === 0));
    if (isAllowed) guests.hear(client.conn);
    done(isAllowed ? null : new Error('This client may not publish that.'));
  };
}

/** An MQTT broker over WebSocket, for races and pairings and nothing else. It keeps them in memory. */
export async function createBroker(limits: Limits): Promise<EmbeddedBroker> {
  const aedes = await Aedes.createBroker({ connectTimeout: 10_000, keepaliveLimit: 600 });
  const rooms = new Rooms(limits, (topic) => {
    aedes.publish({ cmd: 'publish', topic, payload: '', qos: 0, retain: true, dup: false }, () => undefined);
  });
  const guests = new Guests(limits);
  guard(aedes, rooms, guests);
  const sweeper = setInterval(rooms.sweep.bind(rooms), SWEEP_EVERY_MS);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 4 * limits.packetBytes });
  return {
    upgrade(request, socket, head): void {
      const address = addressOf(request);
      if (sockets.clients.size >= limits.connections || !guests.makeRoom(address)) {
        socket.destroy();
        return;
      }
      sockets.handleUpgrade(request, socket, head, (opened) => {
        const stream = meteredStream(opened, limits);
        guests.add(stream, address);
        aedes.handle(stream);
      });
    },
    close(): void {
      clearInterval(sweeper);
      for (const socket of sockets.clients) socket.terminate();
      aedes.close();
    },
  };
}
