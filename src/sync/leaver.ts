import type { Broker } from '../relay/broker-config';
import type { Farewell } from './farewell';
import type { Message, Of } from './message';
import { HEAD, nextSequence, slotOf } from './pairing';
import { Post } from './post';

export interface LeaverParts {
  readonly broker: Broker;
  readonly farewell: Farewell;
  readonly now: () => number;
  /** It has changed, and should be stored. */
  readonly onChange: (farewell: Farewell) => void;
  /** The broker has it, for any device that is opened later. */
  readonly onDelivered: () => void;
  /** Nobody needs it any more. */
  readonly onOver: () => void;
}

/** Keeps a farewell on the broker, through any restart of that, until each device has confirmed it or it lapses. */
export class Leaver {
  readonly #parts: LeaverParts;
  readonly #farewell: Farewell;
  readonly #post: Post;
  readonly #heads = new Map<string, Of<'head'>>();
  #head: Of<'head'> | undefined;
  #isClosed = false;

  constructor(parts: LeaverParts) {
    const { broker, farewell } = parts;
    this.#parts = parts;
    this.#farewell = structuredClone(farewell);
    this.#post = new Post(broker, farewell.secret, farewell.id, {
      onMessage: this.#hear.bind(this),
      onChange: this.#follow.bind(this),
    });
  }

  connect(): void {
    if (this.#isClosed) return;
    if (this.#parts.now() > this.#farewell.until) this.#finish();
    else this.#post.connect();
  }

  close(): void {
    this.#isClosed = true;
    this.#post.close();
  }

  #hear(device: string, _slot: number, message: Message | 'newer'): void {
    if (this.#farewell.removed.includes(device)) return;
    if (message !== 'newer' && message.header.type === 'head') this.#heads.set(device, message.header);
    this.#follow();
  }

  /** A device that has only left is no longer paired, but it has its games. */
  #hasConfirmed(device: string): boolean {
    const end = this.#heads.get(device)?.end;
    return this.#farewell.end === 'erase' ? end === 'erase' : end !== undefined;
  }

  #takeStock(): void {
    const farewell = this.#farewell;
    const heads = [...this.#heads];
    for (const [device, { end, kind, at, games }] of farewell.mayLackSome ? heads : []) {
      if (end) continue;
      farewell.awaited[device] ??= { kind, heardAt: Math.min(at, this.#parts.now()), games };
      if (farewell.end === 'erase' && !farewell.erases.includes(device)) farewell.erases.push(device);
    }
    farewell.mayLackSome = false;
    const waiting = Object.entries(farewell.awaited).filter(([device]) => !this.#hasConfirmed(device));
    farewell.awaited = Object.fromEntries(waiting);
    const orders = heads.flatMap(([, { awaits }]) => (awaits ? [awaits] : []));
    if (orders.length > 0 && orders.every((awaits) => !awaits.includes(farewell.id)))
      farewell.owesWord = false;
  }

  #follow(): void {
    if (this.#isClosed || this.#post.connection !== 'online') return;
    const farewell = this.#farewell;
    // Nobody hears a device that has been taken off the list.
    if ([...this.#heads.values()].some(({ removes }) => removes?.includes(farewell.id))) {
      this.#finish();
      return;
    }
    const before = JSON.stringify(farewell);
    this.#takeStock();
    if (!this.#head || JSON.stringify(farewell) !== before) {
      this.#head = this.#newHead();
      this.#parts.onChange(farewell);
    }
    // One that only leaves lets its last letters lie. An order takes everybody's away.
    for (const topic of farewell.end === 'left' ? [] : this.#post.topics)
      if (slotOf(topic) !== HEAD) this.#post.clear(topic);
    this.#post.keep(HEAD, this.#head);
    if (!this.#post.isDelivered) return;
    this.#parts.onDelivered();
    const isNeeded = farewell.owesWord || Object.keys(farewell.awaited).length > 0;
    if (!isNeeded || this.#parts.now() > farewell.until) this.#finish();
  }

  #newHead(): Of<'head'> {
    const { kind, end, erases, awaited, until, removed } = this.#farewell;
    const at = this.#parts.now();
    const order = end !== 'left' && { erases, awaits: Object.keys(awaited), until };
    return {
      type: 'head',
      sequence: nextSequence(this.#farewell, at),
      at,
      kind,
      games: 0,
      call: 0,
      taken: {},
      end,
      removes: removed,
      ...order,
    };
  }

  #finish(): void {
    this.close();
    this.#parts.onOver();
  }
}
