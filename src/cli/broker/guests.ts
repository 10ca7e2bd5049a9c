import type { IncomingMessage } from 'node:http';
import type { Limits } from './limits';

interface Connection {
  destroy(): unknown;
  once(event: 'close', listener: () => void): unknown;
}

interface Guest {
  readonly address: string;
  room?: string;
  /** Runs until it first publishes. */
  silence: ReturnType<typeof setTimeout> | undefined;
}

const LOOPBACK = /^(::1|(::ffff:)?127\..*)$/;

/** Behind a proxy on the same machine, a client's address is the last that the proxy names. */
export function addressOf({ socket, headers }: IncomingMessage): string {
  const address = socket.remoteAddress ?? '';
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return LOOPBACK.test(address) && forwarded ? forwarded : address;
}

/** Keeps each network address to its share of the broker, and drops connections that never say anything. */
export class Guests {
  readonly #guests = new Map<Connection, Guest>();
  readonly #limits: Limits;

  constructor(limits: Limits) {
    this.#limits = limits;
  }

  /** Returns whether the address may have one more connection. A silent one of its own makes way. */
  makeRoom(address: string): boolean {
    const own = this.#from(address);
    return own.length < this.#limits.connectionsPerAddress || this.#dropSilent(own);
  }

  add(connection: Connection, address: string): void {
    const silence = setTimeout(this.#drop.bind(this, connection), this.#limits.firstPublishMs);
    this.#guests.set(connection, { address, silence });
    connection.once('close', this.#drop.bind(this, connection));
  }

  /** Returns whether the connection's address may be in this room too. */
  enter(connection: Connection, room: string): boolean {
    const guest = this.#guests.get(connection);
    if (!guest) return false;
    const seated = this.#from(guest.address).filter(([, other]) => other.room !== undefined);
    const rooms = new Set(seated.map(([, other]) => other.room));
    if (!rooms.has(room) && rooms.size >= this.#limits.roomsPerAddress)
      return this.#dropSilent(seated) && this.enter(connection, room);
    guest.room = room;
    return true;
  }

  hear(connection: Connection): void {
    const guest = this.#guests.get(connection);
    clearTimeout(guest?.silence);
    if (guest) guest.silence = undefined;
  }

  #from(address: string): [Connection, Guest][] {
    return [...this.#guests].filter(([, guest]) => guest.address === address);
  }

  /** Drops the oldest of some connections that has not published, and returns whether there was one. */
  #dropSilent(guests: readonly [Connection, Guest][]): boolean {
    const [connection] = guests.find(([, { silence }]) => silence) ?? [];
    if (connection) this.#drop(connection);
    return connection !== undefined;
  }

  #drop(connection: Connection): void {
    this.hear(connection);
    this.#guests.delete(connection);
    connection.destroy();
  }
}
