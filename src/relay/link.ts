import mqtt from '#mqtt';
import type { IClientPublishOptions, MqttClient } from 'mqtt';
import type { Broker } from './broker-config';
import { KEPT_SECONDS, MOST_MEMBERS, parseTopic, roomTopics, topicOf, type Kind } from './topics';

/** `online` once the broker's copies of the documents have had time to arrive. */
export type Connection = 'connecting' | 'online' | 'offline' | 'refused';

export interface LinkListener {
  /** A new session, of which nothing has been heard yet. */
  readonly onSubscribed: () => void;
  readonly onDocument: (id: string, sealed: Uint8Array, isLive: boolean) => void;
  readonly onChange: () => void;
}

const SETTLE_MS = 300;
const HERE = new Uint8Array([1]);

/** One player's MQTT session with one room. It reconnects for ever, and knows who else is online. */
export class Link {
  connection: Connection = 'connecting';
  readonly present = new Set<string>();
  readonly #broker: Broker;
  readonly #room: string;
  readonly #id: string;
  readonly #listener: LinkListener;
  readonly #kind: 'p' | 's';
  #client: MqttClient | undefined;
  #settling: ReturnType<typeof setTimeout> | undefined;
  #reasserting: ReturnType<typeof setTimeout> | undefined;

  constructor(broker: Broker, room: string, id: string, listener: LinkListener, kind: 'p' | 's' = 'p') {
    this.#kind = kind;
    this.#broker = broker;
    this.#room = room;
    this.#id = id;
    this.#listener = listener;
  }

  /** Opens a new socket. After a phone has slept, the old one may be dead without knowing it. */
  connect(): void {
    this.close();
    const client = mqtt.connect(this.#broker.url, {
      protocolVersion: this.#broker.protocolVersion,
      clientId: this.#id,
      // The broker's access rule keeps a client to the room that it names here.
      username: this.#room,
      will: { topic: topicOf(this.#room, 'o', this.#id), payload: '', qos: 1, retain: true },
      keepalive: 15,
      connectTimeout: 8000,
      reconnectPeriod: 1000 + Math.random() * 1000,
      reconnectOnConnackError: true,
      resubscribe: false,
      // The default timer is a worker made from a blob, which the site's policy forbids.
      timerVariant: 'native',
    });
    this.#client = client;
    let isRefused = false;
    client.on('connect', () => {
      isRefused = false;
      client.subscribe(roomTopics(this.#room), { qos: 1 }, (error) => {
        if (client !== this.#client) return;
        isRefused = !!error && client.connected;
        // Closing the socket leads to another try.
        if (isRefused) client.stream.destroy();
        else this.#send('o', this.#id, HERE);
      });
      this.present.clear();
      this.#listener.onSubscribed();
    });
    client.on('message', (topic, payload, { retain, qos }) => {
      if (client !== this.#client) return;
      // mqtt.js takes only answers for signs of life, and on a slow line the answer to a ping waits behind every message.
      // The broker still hears from this client, which acknowledges each of them.
      if (qos > 0) client.reschedulePing();
      this.#hear(topic, new Uint8Array(payload), retain);
    });
    // A refusal has a number for its code, and a network fault has a name or none.
    client.on('error', (error) => (isRefused = 'code' in error && typeof error.code === 'number'));
    client.on('close', () => {
      if (client === this.#client) this.#set(isRefused ? 'refused' : 'offline');
    });
    if (this.connection === 'online') this.#set('connecting');
  }

  /**
   * Nothing is queued while there is no connection. But after a reconnection mqtt.js sends again whatever the broker had not
   * acknowledged. That copy may be stale, so readers must go by a document's own sequence number, and mend the broker's.
   */
  publish(id: string, sealed: Uint8Array, retain = true): void {
    this.#send(this.#kind, id, sealed, retain);
  }

  /** Without a goodbye, so that the broker sends the will. */
  close(): void {
    const client = this.#client;
    this.#client = undefined;
    this.#stopTimers();
    client?.end(true);
  }

  #send(kind: Kind, id: string, payload: Uint8Array, retain = true): void {
    const expiry = this.#broker.protocolVersion === 5 && {
      properties: { messageExpiryInterval: KEPT_SECONDS[this.#kind] },
    };
    const options: IClientPublishOptions = { qos: 1, retain, ...expiry };
    if (!this.#client?.connected) return;
    // The types ask for Node's Buffer, but any bytes will do.
    this.#client.publish(topicOf(this.#room, kind, id), payload as Buffer, options);
  }

  #hear(topic: string, payload: Uint8Array, isRetained: boolean): void {
    const { kind, id = '' } = parseTopic(this.#room, topic) ?? {};
    if (kind === this.#kind)
      this.#listener.onDocument(id, payload, !isRetained && this.connection === 'online');
    if (kind !== 'o') return;
    const isHere = payload.length > 0;
    if (!isHere) this.present.delete(id);
    else if (this.present.size < 2 * MOST_MEMBERS) this.present.add(id);
    if (id === this.#id && !isRetained) this.#hearSelf(isHere);
    this.#listener.onChange();
  }

  #hearSelf(isHere: boolean): void {
    if (isHere && this.connection !== 'online') {
      this.#settling ??= setTimeout(this.#set.bind(this, 'online'), SETTLE_MS);
    } else if (!isHere) {
      // The will of an earlier socket can come after this one has said hello.
      this.#reasserting ??= setTimeout(() => {
        this.#reasserting = undefined;
        this.#send('o', this.#id, HERE);
      }, SETTLE_MS);
    }
  }

  #set(connection: Connection): void {
    if (connection !== 'online') this.#stopTimers();
    this.connection = connection;
    this.#listener.onChange();
  }

  #stopTimers(): void {
    clearTimeout(this.#settling);
    clearTimeout(this.#reasserting);
    this.#settling = this.#reasserting = undefined;
  }
}
