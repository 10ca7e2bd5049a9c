const rooms = new Map();

/** Stands in for the MQTT link: a broker in memory, which keeps each room's documents and knows who is there. */
export class Link {
  connection = 'connecting';

  constructor(_, name, id, listener) {
    if (!rooms.has(name)) rooms.set(name, { links: new Set(), kept: new Map(), dead: new Set() });
    Object.assign(this, { room: rooms.get(name), id, listener });
  }

  /** The ids of the players whose sockets swallow what they send and are sent. */
  static deadIn = (name) => rooms.get(name).dead;

  /** As when the broker restarts. */
  static forget = (name) => rooms.get(name).kept.clear();

  get present() {
    return new Set([...this.room.links].map(({ id }) => id));
  }

  connect() {
    this.room.links.add(this);
    this.listener.onSubscribed();
    for (const [id, sealed] of this.room.kept) this.listener.onDocument(id, sealed, false);
    this.connection = 'online';
    this.#tellAll((listener) => listener.onChange());
  }

  publish(id, sealed) {
    if (this.room.dead.has(this.id)) return;
    this.room.kept.set(id, sealed);
    this.#tellAll((listener) => listener.onDocument(id, sealed, true));
  }

  close() {
    this.room.links.delete(this);
    this.#tellAll((listener) => listener.onChange());
  }

  #tellAll(tell) {
    for (const { id, listener } of this.room.links)
      if (!this.room.dead.has(id)) queueMicrotask(() => tell(listener));
  }
}
