import type { Broker } from '../relay/broker-config';
import {
  nextAfter,
  versionFor,
  withRound,
  type Entry,
  type PlayerDocument,
  type Signed,
  type Start,
  type Terms,
} from './document';
import { seal, type Identity } from '../relay/envelope';
import { MOST_SEALED_BYTES, type RoomKeys } from '../relay/lock';
import { Ledger, type Sealed } from './ledger';
import { Link, type Connection } from '../relay/link';
import { entryIn } from './room';
import { MOST_MEMBERS } from '../relay/topics';

export interface MemberParts {
  readonly broker: Broker;
  readonly keys: RoomKeys;
  readonly identity: Identity;
  /** The documents that were held on an earlier visit. */
  readonly held: readonly Sealed[];
  /** `justFrom` names a player whose document has arrived as it was published. */
  readonly onChange: (justFrom?: string) => void;
}

const PROGRESS_EVERY_MS = 1000;

/** One player in one room: their own document, everyone else's, and the repair of the broker's copies. */
export class Member {
  readonly id: string;
  readonly #parts: MemberParts;
  readonly #ledger: Ledger;
  readonly #link: Link;
  #throttle: ReturnType<typeof setTimeout> | undefined;
  #repair: ReturnType<typeof setTimeout> | undefined;

  constructor(parts: MemberParts) {
    const { broker, keys, identity, held, onChange } = parts;
    this.id = identity.id;
    this.#parts = parts;
    const ledger = (this.#ledger = new Ledger(keys, this.id));
    for (const [id, bytes] of held) ledger.add(id, bytes);
    this.#link = new Link(broker, keys.room, this.id, {
      onSubscribed: ledger.forgetBroker.bind(ledger),
      onDocument: (id, bytes, isLive): void => {
        const isNews = ledger.receive(id, bytes);
        this.#mend();
        if (isNews || id === this.id) onChange(isNews && isLive ? id : undefined);
      },
      onChange: (): void => {
        this.#mend();
        onChange();
      },
    });
  }

  get own(): Signed | undefined {
    return this.#ledger.get(this.id);
  }

  get documents(): Signed[] {
    return this.#ledger.documents;
  }

  get sealed(): Sealed[] {
    return this.#ledger.sealed;
  }

  /** The players of whom this device knows more than the broker does. */
  get unheard(): string[] {
    return this.#ledger.unpublished.map(([id]) => id);
  }

  /** Whether the broker has all that this player has said. */
  get isHeard(): boolean {
    return !this.unheard.includes(this.id);
  }

  get needsUpdate(): boolean {
    return this.#ledger.hasNewer;
  }

  get isFull(): boolean {
    return !this.own && this.documents.length >= MOST_MEMBERS;
  }

  get connection(): Connection {
    return this.#link.connection;
  }

  /** Without a connection there is no knowing, and nobody is called away. */
  readonly isAway = (id: string): boolean =>
    this.connection === 'online' && id !== this.id && !this.#link.present.has(id);

  connect(): void {
    this.#link.connect();
  }

  close(): void {
    this.#link.close();
    this.#link.connection = 'offline';
    clearTimeout(this.#throttle);
    clearTimeout(this.#repair);
    this.#throttle = this.#repair = undefined;
  }

  /** Takes the next ticket, so one who left and comes back goes to the end of the line. */
  join(name: string): void {
    this.#write({ name, left: false, ticket: nextAfter(this.documents.map(({ ticket }) => ticket)) });
  }

  rename(name: string): void {
    if (name !== this.own?.name) this.#write({ name });
  }

  leave(): void {
    this.#write({ left: true });
  }

  choose(terms: Terms): void {
    const turn = nextAfter(this.documents.map(({ chosen }) => chosen?.turn ?? 0));
    this.#write({ chosen: { turn, terms } });
  }

  propose(start: Start): void {
    const entry = { round: start.round, by: this.id, moves: 0, percent: 0 };
    this.#write({
      starts: withRound(this.own?.starts ?? [], start),
      entries: withRound(this.own?.entries ?? [], entry),
    });
  }

  /** Progress waits its turn. Joining a start, and a result, go at once. */
  report(entry: Entry): void {
    const isProgress = !entry.end && entryIn(this.own, entry) !== undefined;
    this.#write({ entries: withRound(this.own?.entries ?? [], entry) }, isProgress);
  }

  #write(changes: Partial<PlayerDocument>, mayWait = false): void {
    const { keys, identity, onChange } = this.#parts;
    const {
      sequence = 0,
      name = '',
      ticket = 0,
      left = false,
      chosen,
      starts = [],
      entries = [],
    } = this.own ?? {};
    const said = { sequence: sequence + 1, name, ticket, left, chosen, starts, entries, ...changes };
    let document: PlayerDocument = { version: versionFor([said, ...this.documents]), ...said };
    let bytes = seal(keys, identity, document);
    // Twenty very long games would not fit, so the oldest go.
    while (bytes.length > MOST_SEALED_BYTES && document.entries.length > 1) {
      document = { ...document, entries: document.entries.slice(1) };
      bytes = seal(keys, identity, document);
    }
    this.#ledger.add(this.id, bytes);
    if (!mayWait || !this.#throttle) this.#publishOwn();
    onChange(this.id);
  }

  #publishOwn(): void {
    const own = this.#ledger.unpublished.find(([id]) => id === this.id);
    if (!own || this.connection !== 'online') return;
    clearTimeout(this.#throttle);
    this.#throttle = setTimeout(() => {
      this.#throttle = undefined;
      this.#publishOwn();
    }, PROGRESS_EVERY_MS);
    this.#link.publish(...own);
  }

  /** Any peer can put back another's signed bytes. The random wait lets one do it for all. */
  #mend(): void {
    if (this.connection !== 'online') return;
    if (!this.#throttle) this.#publishOwn();
    const others = (): Sealed[] => this.#ledger.unpublished.filter(([id]) => id !== this.id);
    if (this.#repair || others().length === 0) return;
    this.#repair = setTimeout(
      () => {
        this.#repair = undefined;
        if (this.connection === 'online') for (const sealed of others()) this.#link.publish(...sealed);
      },
      500 + Math.random() * 2000,
    );
  }
}
