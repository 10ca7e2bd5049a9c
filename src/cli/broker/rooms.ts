import { parseTopic } from '../../relay/topics';
import type { Limits } from './limits';

interface Room {
  clients: number;
  usedAt: number;
  /** Those that hold a retained message. */
  readonly topics: Set<string>;
}

/** Counts what each room holds, to keep it within the limits, and clears out rooms that are abandoned. */
export class Rooms {
  readonly #rooms = new Map<string, Room>();
  readonly #limits: Limits;
  readonly #clearTopic: (topic: string) => void;

  constructor(limits: Limits, clearTopic: (topic: string) => void) {
    this.#limits = limits;
    this.#clearTopic = clearTopic;
  }

  /** Returns whether there is a place. Its players can restore an empty room that had to make way. */
  enter(id: string): boolean {
    if (!this.#rooms.has(id) && this.#rooms.size >= this.#limits.rooms) {
      const [idlest] = this.#empty.sort(
        ([, a], [, b]) => a.topics.size - b.topics.size || a.usedAt - b.usedAt,
      );
      if (!idlest) return false;
      this.#clear(...idlest);
    }
    const room = this.#rooms.get(id) ?? { clients: 0, usedAt: 0, topics: new Set() };
    if (room.clients >= this.#limits.connectionsPerRoom) return false;
    room.clients++;
    this.#rooms.set(id, room);
    return true;
  }

  exit(id: string): void {
    const room = this.#rooms.get(id);
    if (!room) return;
    room.clients--;
    room.usedAt = Date.now();
  }

  /** Returns whether the room may hold this. An empty message clears its topic. */
  retain(id: string, topic: string, isEmpty: boolean): boolean {
    const topics = this.#rooms.get(id)?.topics;
    if (isEmpty) topics?.delete(topic);
    else if (topics && (topics.has(topic) || topics.size < this.#limits.topicsPerRoom)) topics.add(topic);
    else return false;
    return true;
  }

  sweep(): void {
    const { idlePairingMs, idleRoomMs } = this.#limits;
    for (const [id, room] of this.#empty) {
      const isPairing = [...room.topics].some((topic) => parseTopic(id, topic)?.kind === 's');
      if (Date.now() - room.usedAt >= (isPairing ? idlePairingMs : idleRoomMs)) this.#clear(id, room);
    }
  }

  get #empty(): [string, Room][] {
    return [...this.#rooms].filter(([, { clients }]) => clients === 0);
  }

  #clear(id: string, { topics }: Room): void {
    for (const topic of topics) this.#clearTopic(topic);
    this.#rooms.delete(id);
  }
}
