import type { Broker } from '../relay/broker-config';
import type { RoomKeys } from '../relay/lock';
import { Link, type Connection } from '../relay/link';
import { openMessage, sealMessage, type Header, type Message } from './message';
import { deviceOf, keysOf, LIVE, slotOf, topicId } from './pairing';

/** A little under the embedded broker's limits, which ends the connection of a client that passes them. */
const GAP_MS = 55;
const BURST = 150;

export interface PostListener {
  readonly onMessage: (device: string, slot: number, message: Message | 'newer') => void;
  /** The connection, who is here, or what the broker has of this device's. */
  readonly onChange: () => void;
}

/** A device's sealed messages to and from its pairing. It knows which of its own the broker has. */
export class Post {
  readonly #id: string;
  readonly #keys: RoomKeys;
  readonly #link: Link;
  readonly #listener: PostListener;
  /** The sequence number of what each topic holds or is about to, or 0 for anything that is not a message. */
  readonly #held = new Map<string, number>();
  /** Sent in this session, and not yet heard back. */
  readonly #underWay = new Set<string>();
  readonly #timers = new Set<ReturnType<typeof setTimeout>>();
  #freeAt = -Infinity;

  constructor(broker: Broker, secret: string, id: string, listener: PostListener) {
    this.#id = id;
    this.#keys = keysOf(secret);
    this.#listener = listener;
    const linkListener = {
      onSubscribed: this.#forget.bind(this),
      onDocument: this.#hear.bind(this),
      onChange: listener.onChange,
    };
    this.#link = new Link(broker, this.#keys.room, id, linkListener, 's');
  }

  get connection(): Connection {
    return this.#link.connection;
  }

  /** Whether the broker has confirmed all that was sent for it to keep. */
  get isDelivered(): boolean {
    return this.connection === 'online' && this.#underWay.size === 0;
  }

  /** Those that hold something on the broker, of any device. */
  get topics(): string[] {
    return [...this.#held.keys()];
  }

  isHere(device: string): boolean {
    return this.connection === 'online' && this.#link.present.has(device);
  }

  connect(): void {
    this.#link.connect();
  }

  close(): void {
    this.#forget();
    this.#link.close();
    this.#link.connection = 'offline';
  }

  /** Has the broker keep a message in one of this device's slots, unless it does already. */
  keep(slot: number, header: Extract<Header, { sequence: number }>, parcel?: Uint8Array): void {
    const topic = topicId(this.#id, slot);
    if (this.#held.get(topic) === header.sequence) return;
    this.#held.set(topic, header.sequence);
    this.#underWay.add(`${topic} ${header.sequence}`);
    this.#send(topic, sealMessage(this.#keys, topic, header, parcel));
  }

  clear(topic: string): void {
    if (this.#held.delete(topic)) this.#send(topic, new Uint8Array());
  }

  readonly sendLive = (header: Header, parcel?: Uint8Array): void => {
    const topic = topicId(this.#id, LIVE);
    this.#send(topic, sealMessage(this.#keys, topic, header, parcel));
  };

  #send(topic: string, bytes: Uint8Array): void {
    const now = performance.now();
    this.#freeAt = Math.max(this.#freeAt, now - BURST * GAP_MS) + GAP_MS;
    const publish = (): void => {
      this.#link.publish(topic, bytes, slotOf(topic) !== LIVE);
    };
    if (this.#freeAt <= now && this.#timers.size === 0) {
      publish();
      return;
    }
    const timer = setTimeout(() => {
      this.#timers.delete(timer);
      publish();
    }, this.#freeAt - now);
    this.#timers.add(timer);
  }

  #forget(): void {
    for (const timer of this.#timers) clearTimeout(timer);
    for (const known of [this.#timers, this.#held, this.#underWay]) known.clear();
  }

  #hear(topic: string, sealed: Uint8Array): void {
    const [device, slot] = [deviceOf(topic), slotOf(topic)];
    const isOwn = device === this.#id;
    if (isOwn && slot === LIVE) return;
    const message = openMessage(this.#keys, topic, sealed);
    const sequence =
      typeof message === 'object' && 'sequence' in message.header ? message.header.sequence : 0;
    // The echo of an earlier message says nothing of a later one that is on its way.
    if (slot !== LIVE && !this.#underWay.delete(`${topic} ${sequence}`)) {
      if (sealed.length === 0) this.#held.delete(topic);
      else this.#held.set(topic, sequence);
    }
    if (isOwn) this.#listener.onChange();
    else if (message) this.#listener.onMessage(device, slot, message);
  }
}
