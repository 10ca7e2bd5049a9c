import type { Broker } from '../relay/broker-config';
import { identityOf, keysOf } from '../relay/envelope';
import { Member } from './member';
import { entryIn, roomOf, type Room, type Round } from './room';
import type { RoomStore, SavedRoom } from '../storage/room-store';
import { whenSeenAgain } from '../ui/shell/page-life';

const COUNTDOWN_MS = 3000;
const GONE_MS = 60_000;
const SAVE_EVERY_MS = 1000;

/** How long a room may stay silent before it is taken not to exist, and a broker before it is given up on. */
const EMPTY_ROOM_MS = 3000;
const CONNECT_MS = 12_000;
const GOODBYE_MS = 3000;

export const keyOf = ({ round, by }: Pick<Round, 'round' | 'by'>): string => `${round} ${by}`;

export const newRoom = async (code: string, broker: Broker): Promise<SavedRoom> => ({
  code,
  broker,
  keys: await keysOf(code),
  secret: identityOf().secret,
  documents: [],
  startTimes: {},
  isSeated: false,
  savedAt: 0,
});

/** This device in one room: it keeps the member's key and documents, its connection awake, and the rounds' time. */
export class Visit {
  readonly code: string;
  readonly member: Member;
  /** Called after any change, but not from within it. */
  onChange: (() => void) | undefined;
  readonly #saved: SavedRoom;
  readonly #store: RoomStore;
  readonly #awaySince = new Map<string, number>();
  #saving: ReturnType<typeof setTimeout> | undefined;
  #isNotifying = false;
  #isOpen = true;

  constructor(saved: SavedRoom, store: RoomStore) {
    const { code, broker, keys, secret, documents } = (this.#saved = saved);
    this.code = code;
    this.#store = store;
    const identity = identityOf(secret);
    this.member = new Member({ broker, keys, identity, held: documents, onChange: this.#changed.bind(this) });
    const wake = (): void => {
      if (this.#isOpen) this.member.connect();
    };
    whenSeenAgain(wake);
    addEventListener('online', wake);
    addEventListener('offline', wake);
    addEventListener('pageshow', ({ persisted }) => {
      if (persisted) wake();
    });
    wake();
  }

  get room(): Room {
    return roomOf(this.member.documents, (round) => Date.now() >= this.timesOf(round).ends);
  }

  /**
   * A start that was not heard as it was made has only its author's clock to go by. One's own waits until the
   * broker has it, because the socket may be dead, and the others may start without knowing.
   */
  timesOf(round: Round): Record<'begins' | 'ends', number> {
    const { id, isHeard } = this.member;
    const { startTimes } = this.#saved;
    if (round.by !== id) startTimes[keyOf(round)] ??= Math.min(Date.now(), round.at);
    else if (isHeard) startTimes[keyOf(round)] ??= Date.now();
    const begins = (startTimes[keyOf(round)] ?? Date.now()) + COUNTDOWN_MS;
    return { begins, ends: begins + round.minutes * 60_000 };
  }

  /** Whether a player has been away for longer than a reload, a tunnel or a glance at a message takes. */
  readonly isGone = (id: string): boolean => Date.now() - (this.#awaySince.get(id) ?? Infinity) >= GONE_MS;

  /** Resolves when the room's documents are in, or says why there are none. */
  async lookAround(expectsOthers: boolean): Promise<'ready' | 'no room' | 'no broker'> {
    const { member } = this;
    if (!(await this.#until(() => member.connection === 'online', CONNECT_MS))) return 'no broker';
    const hasOthers = (): boolean => member.documents.length > 0 || member.needsUpdate;
    if (!expectsOthers || (await this.#until(hasOthers, EMPTY_ROOM_MS))) return 'ready';
    return member.connection === 'online' ? 'no room' : 'no broker';
  }

  /** The key is stored before anything is signed with it, so that a reload cannot leave a ghost in the seat. */
  async join(name: string): Promise<void> {
    await this.#save();
    this.member.join(name);
  }

  async leave(): Promise<void> {
    this.member.leave();
    await Promise.all([this.#save(), this.#until(() => this.member.isHeard, GOODBYE_MS)]);
    this.close();
  }

  close(): void {
    this.#isOpen = false;
    this.onChange = undefined;
    clearTimeout(this.#saving);
    this.member.close();
  }

  #until(condition: () => boolean, ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUpAt = performance.now() + ms;
      const check = (): void => {
        if (condition() || performance.now() >= giveUpAt) resolve(condition());
        else setTimeout(check, 50);
      };
      check();
    });
  }

  #changed(justFrom?: string): void {
    const { member } = this;
    const author = member.documents.find(({ id }) => id === justFrom && id !== member.id);
    for (const { round } of author?.starts ?? []) {
      const start = { round, by: author?.id ?? '' };
      const entry = entryIn(author, start);
      if (entry?.moves === 0 && !entry.end) this.#saved.startTimes[keyOf(start)] ??= Date.now();
    }
    for (const { id } of member.documents) {
      if (member.isAway(id)) this.#awaySince.set(id, this.#awaySince.get(id) ?? Date.now());
      else this.#awaySince.delete(id);
    }
    if (justFrom === member.id) void this.#save();
    else if (member.own) this.#saving ??= setTimeout(() => void this.#save(), SAVE_EVERY_MS);
    if (this.#isNotifying) return;
    this.#isNotifying = true;
    queueMicrotask(() => {
      this.#isNotifying = false;
      this.onChange?.();
    });
  }

  #save(): Promise<void> {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const { sealed, own } = this.member;
    return this.#store.put({
      ...this.#saved,
      documents: sealed,
      isSeated: own?.left === false,
      savedAt: Date.now(),
    });
  }
}
