import type { Deal } from '../play/settings';
import type { Broker } from '../relay/broker-config';
import { CatchUp } from './catch-up';
import { farewellAfter, type Farewell } from './farewell';
import type { Message, Of } from './message';
import { Outbox } from './outbox';
import {
  deviceOf,
  HEAD,
  LETTERS,
  MOST_DEVICES,
  nextSequence,
  pairedPeers,
  peerIn,
  slotOf,
  topicId,
  type Pairing,
} from './pairing';
import { itemsIn } from './parcel';
import { Post } from './post';
import type { Replica } from './replica';
import { peersOf, type Ending, type Status } from './status';

export interface DeviceListener {
  readonly onStatus: (status: Status) => void;
  /** What is stored has changed. The deals are those of games that now have a second line. */
  readonly onMerged: (forked: readonly Deal[]) => void;
  /** The farewell must be stored together with whatever is done about the ending, since it confirms that. */
  readonly onEnded: (why: Ending, farewell?: Farewell) => void;
}

export interface DeviceParts extends DeviceListener {
  readonly broker: Broker;
  readonly pairing: Pairing;
  readonly replica: Replica;
  readonly now: () => number;
}

interface Heard extends Message {
  readonly device: string;
  readonly slot: number;
  readonly at: number;
}

/** A head that only counts games and letters can wait, so that a quick game does not double its messages. */
const HEAD_AFTER_MS = 1000;

/** Keeps one device's storage in step with the others of its pairing, for as long as it is open. */
export class PairedDevice {
  readonly #parts: DeviceParts;
  readonly #pairing: Pairing;
  readonly #post: Post;
  readonly #outbox: Outbox;
  readonly #catchUp: CatchUp;
  /** The last call of each other device, and whether this one has taken it up. */
  readonly #calls = new Map<string, { readonly call: number; isAnswered: boolean }>();
  /** What has come before the connection settled, by its topic. */
  readonly #early = new Map<string, Heard>();
  #head: Of<'head'> | undefined;
  #headTimer: ReturnType<typeof setTimeout> | undefined;
  #problem: Status['problem'];
  /** The deals that have forked in merges which the page has yet to hear of, if there were such merges. */
  #news: Deal[] | undefined;
  #jobs: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #isSendQueued = false;
  #wasOnline = false;
  #isClosed = false;
  #onDelivered: (() => void) | undefined;

  constructor(parts: DeviceParts) {
    const { broker, pairing, replica } = parts;
    this.#parts = parts;
    this.#pairing = pairing;
    this.#outbox = new Outbox(pairing, replica);
    this.#post = new Post(broker, pairing.secret, pairing.id, {
      onMessage: this.#hear.bind(this),
      onChange: this.#follow.bind(this),
    });
    this.#catchUp = new CatchUp({
      replica,
      send: this.#post.sendLive,
      take: async (parcel): Promise<boolean> => (await this.#take(parcel)) !== 'failed',
      isHere: (device): boolean => this.#post.isHere(device) && !pairing.removed.includes(device),
      onProgress: this.#report.bind(this),
    });
  }

  /** On a new socket, since one that has slept may be dead without knowing it. */
  connect(): void {
    this.#post.connect();
    this.sendChanges();
  }

  /** With `all`, the letters get the latest of everything, for a device that is about to join. */
  sendChanges(all = false): void {
    this.#pairing.wantsAll ||= all;
    if (this.#isSendQueued) return;
    this.#isSendQueued = true;
    this.#inTurn(async () => {
      this.#isSendQueued = false;
      if (await this.#outbox.fill(this.#parts.now())) {
        this.#catchUp.forgetListing();
        await this.#writeHead({ call: this.#pairing.sequence });
      }
      this.#headSoon();
    });
    if (!this.#isClosed) this.#report();
  }

  /** For a device that is about to leave. Resolves when the broker has its last changes, or is out of reach. */
  flush(): Promise<void> {
    this.sendChanges();
    return new Promise((resolve) => {
      this.#onDelivered = (): void => {
        if (this.#isSent || this.#post.connection === 'offline') resolve();
      };
    });
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#headTimer);
    this.#post.close();
    this.#catchUp.stopWaiting();
  }

  /** Nothing goes to the broker while jobs are waiting. */
  get #isSent(): boolean {
    return this.#queued === 0 && this.#head !== undefined && this.#post.isDelivered;
  }

  /** One job at a time changes the pairing. The page hears of merges when the last is done, and not of each stage. */
  #inTurn(job: () => Promise<unknown>): void {
    this.#queued++;
    this.#jobs = this.#jobs.then(async () => {
      if (!this.#isClosed) await job();
      if (--this.#queued > 0 || this.#isClosed) return;
      if (this.#news && this.#catchUp.progress === undefined) this.#parts.onMerged(this.#news.splice(0));
      if (this.#catchUp.progress === undefined) this.#news = undefined;
      this.#follow();
    });
  }

  #follow(): void {
    if (this.#isClosed) return;
    const isOnline = this.#post.connection === 'online';
    if (isOnline !== this.#wasOnline) {
      this.#wasOnline = isOnline;
      this.#head = undefined;
      for (const known of this.#calls.values()) known.isAnswered = false;
      if (isOnline) {
        this.#takeEarly();
        this.#inTurn(this.#greet.bind(this));
      }
      this.#early.clear();
    }
    if (this.#head && this.#queued === 0) this.#mendBroker(this.#head);
    this.#catchUpWithAll();
    this.#onDelivered?.();
    this.#report();
  }

  async #greet(): Promise<void> {
    const others = pairedPeers(this.#pairing).map(([id]) => id);
    const isKnown = this.#post.topics.includes(this.#pairing.id) || others.length < MOST_DEVICES;
    if (isKnown || pairedPeers(this.#pairing).some(([, { hasTaken }]) => hasTaken.length > 0))
      await this.#writeHead({ call: nextSequence(this.#pairing, this.#parts.now()) });
    else this.#endHere('full');
  }

  /** Puts there whatever of this device's the broker lacks, as it does after a restart, and takes away what nobody needs. */
  #mendBroker(head: Of<'head'>): void {
    const { id, letters, peers, removed } = this.#pairing;
    for (const topic of this.#post.topics) {
      const [device, slot] = [deviceOf(topic), slotOf(topic)];
      const isSpent =
        device === id
          ? !letters.some((letter) => letter.slot === slot)
          : removed.includes(device) || peers[device]?.hasLeft;
      if (slot !== HEAD && isSpent) this.#post.clear(topic);
    }
    for (const { slot, sequence, at, parcel } of letters)
      this.#post.keep(slot, { type: 'letter', sequence, at }, parcel);
    this.#post.keep(HEAD, head);
  }

  #catchUpWithAll(): void {
    for (const [device, known] of this.#calls) {
      if (!this.#post.isHere(device)) {
        if (known.isAnswered) this.#catchUp.stopWaiting();
        known.isAnswered = false;
      } else if (!known.isAnswered && this.#head && this.#queued === 0) {
        known.isAnswered = true;
        // The device that was asked may be on a new page, which has not heard the question.
        this.#catchUp.stopWaiting();
        void this.#catchUp.pull(device).then(this.#inTurn.bind(this, this.#writeHead.bind(this, {})));
      }
    }
  }

  #headSoon(): void {
    this.#headTimer ??= setTimeout(() => {
      this.#headTimer = undefined;
      this.#inTurn(this.#writeHead.bind(this, {}));
    }, HEAD_AFTER_MS);
  }

  /** It gets a new number only if it says something new. */
  async #writeHead(news: Partial<Of<'head'>>): Promise<void> {
    const [pairing, old] = [this.#pairing, this.#head];
    if (!this.#wasOnline || (!old && news.call === undefined)) return;
    const games = (await this.#parts.replica.countGames()) ?? 0;
    const taken = Object.fromEntries(
      pairedPeers(pairing).map(([id, peer]) => [id, Object.values(peer.taken)]),
    );
    const head = {
      type: 'head',
      sequence: 0,
      at: 0,
      call: 0,
      ...old,
      kind: pairing.kind,
      games,
      taken,
      ...(pairing.removed.length > 0 && { removes: pairing.removed }),
      ...news,
    } as const;
    if (JSON.stringify(head) === JSON.stringify(old)) return;
    const at = this.#parts.now();
    this.#head = { ...head, at, sequence: nextSequence(pairing, at) };
    await this.#parts.replica.save(pairing, []);
  }

  #hear(device: string, slot: number, message: Message | 'newer'): void {
    if (message === 'newer') {
      this.#problem = 'newer';
      this.#report();
    } else if (this.#wasOnline) this.#act({ ...message, device, slot, at: this.#parts.now() });
    else {
      // A message that has waited on the broker has only its sender's word for the time.
      const at = Math.min('at' in message.header ? message.header.at : 0, this.#parts.now());
      this.#early.set(topicId(device, slot), { ...message, device, slot, at });
    }
  }

  /** Nothing is acted on until every head has come, since one may say that another's sender is not to be heard. */
  #takeEarly(): void {
    const early = [...this.#early.values()].filter(({ device }) => !this.#pairing.removed.includes(device));
    const removes = early.flatMap(({ header }) => (header.type === 'head' ? (header.removes ?? []) : []));
    this.#shutOut(removes.filter((device) => device !== this.#pairing.id));
    for (const heard of early.sort((a, b) => a.slot - b.slot)) this.#act(heard);
  }

  #act(heard: Heard): void {
    const { device, slot, header, parcel } = heard;
    if (this.#pairing.removed.includes(device)) return;
    if (header.type === 'head') this.#inTurn(this.#hearHead.bind(this, heard, header));
    else if (header.type === 'letter') {
      if (slot <= LETTERS) this.#inTurn(this.#hearLetter.bind(this, heard, header));
    } else if (header.to !== this.#pairing.id) return;
    else if (header.type === 'ask') void this.#catchUp.answer(device, header);
    else this.#catchUp.hearPiece(header, parcel);
  }

  async #hearHead({ device, at }: Heard, head: Of<'head'>): Promise<void> {
    const { sequence, kind, games, call, end, erases = [], awaits = [], removes = [] } = head;
    const { id } = this.#pairing;
    const peer = peerIn(this.#pairing, device);
    if (sequence < peer.sequence) return;
    if (removes.includes(id)) {
      this.#endHere('unpair');
      return;
    }
    this.#shutOut(removes);
    if (end === 'unpair' || end === 'erase') {
      const isMeant = peer.sequence > 0 || [...erases, ...awaits].includes(id);
      const farewell = isMeant ? farewellAfter(this.#pairing, device, head, this.#parts.now()) : undefined;
      this.#endHere(erases.includes(id) ? 'erase' : isMeant ? 'unpair' : 'old-link', farewell);
      return;
    }
    if (this.#calls.get(device)?.call !== call) this.#calls.set(device, { call, isAnswered: false });
    if (sequence === peer.sequence) return;
    Object.assign(peer, { sequence, kind, games, hasLeft: end === 'left', hasTaken: head.taken[id] ?? [] });
    peer.heardAt = Math.max(peer.heardAt, at);
    this.#outbox.dropTaken();
    await this.#parts.replica.save(this.#pairing, []);
  }

  async #hearLetter({ device, slot, parcel, at }: Heard, { sequence }: Of<'letter'>): Promise<void> {
    const peer = peerIn(this.#pairing, device);
    if (sequence <= (peer.taken[slot] ?? 0) || (await this.#take(parcel)) !== 'merged') return;
    peer.taken[slot] = sequence;
    peer.heardAt = Math.max(peer.heardAt, at);
    await this.#parts.replica.save(this.#pairing, []);
  }

  async #take(parcel: Uint8Array): Promise<'merged' | 'refused' | 'failed'> {
    const taken = this.#isClosed ? undefined : await this.#parts.replica.take(itemsIn(parcel));
    if (!taken) return 'failed';
    if (taken.hasChanged) (this.#news ??= []).push(...taken.forked);
    this.#headSoon();
    return taken.isWhole ? 'merged' : (this.#problem = 'refused');
  }

  #shutOut(devices: readonly string[]): void {
    const removed = [...new Set([...this.#pairing.removed, ...devices])];
    if (removed.length === this.#pairing.removed.length) return;
    this.#pairing.removed = removed;
    for (const device of devices) this.#calls.delete(device);
    this.#headSoon();
  }

  #endHere(why: Ending, farewell?: Farewell): void {
    this.close();
    this.#parts.onEnded(why, farewell);
  }

  #report(): void {
    const isTooLong = this.#outbox.hasTooLong || this.#catchUp.hasTooLong;
    this.#parts.onStatus({
      connection: this.#post.connection,
      isSent: this.#isSent,
      peers: peersOf(this.#pairing, this.#post.isHere.bind(this.#post)),
      progress: this.#catchUp.progress,
      problem: this.#problem ?? (isTooLong ? 'too-long' : undefined),
    });
  }
}
