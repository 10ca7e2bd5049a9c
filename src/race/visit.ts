import { signal } from '@preact/signals-core';
import type { Clock } from '../play/stopwatch';
import type { Broker } from '../relay/broker-config';
import { identityOf, keysOf } from '../relay/envelope';
import type { RoomKeys } from '../relay/lock';
import { formatCode } from './code';
import type { Sealed } from './ledger';
import { Member } from './member';
import { entryIn, roomOf, type Room, type Round } from './room';
import { RoundClock, type RoundTimes } from './round-clock';

const SAVE_EVERY_MS = 1000;

/** How long a room may stay silent before it is taken not to exist, and a broker before it is given up on. */
const EMPTY_ROOM_MS = 3000;
const CONNECT_MS = 12_000;
const GOODBYE_MS = 3000;

/** What a device keeps of a room, to come back to the same seat. */
export interface SavedRoom {
  readonly code: string;
  readonly broker: Broker;
  readonly keys: RoomKeys;
  readonly secret: Uint8Array;
  readonly documents: Sealed[];
  readonly startTimes: Readonly<Record<string, number>>;
  readonly isSeated: boolean;
  readonly savedAt: number;
}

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

export type EntryProblem =
  | { readonly code: 'no-such-room'; readonly room: string }
  | { readonly code: 'turned-away' | 'broker-unreachable' | 'needs-update' | 'room-full' };

/** This device in one room: it keeps the member's key and documents, and the rounds' time. */
export class Visit {
  readonly code: string;
  readonly member: Member;
  readonly isGone: (id: string) => boolean;
  /** Goes up after any change, but not from within it. */
  readonly changes = signal(0);
  readonly #saved: SavedRoom;
  readonly #keep: (room: SavedRoom) => Promise<void>;
  readonly #clock: Clock;
  readonly #roundClock: RoundClock;
  #saving: ReturnType<typeof setTimeout> | undefined;
  #isNotifying = false;
  #isOpen = true;

  constructor(saved: SavedRoom, keep: (room: SavedRoom) => Promise<void>, clock: Clock) {
    const { code, broker, keys, secret, documents } = (this.#saved = saved);
    this.code = code;
    this.#keep = keep;
    this.#clock = clock;
    this.#roundClock = new RoundClock(clock.date, saved.startTimes);
    this.isGone = this.#roundClock.isGone;
    const identity = identityOf(secret);
    this.member = new Member({ broker, keys, identity, held: documents, onChange: this.#changed.bind(this) });
    this.reconnect();
  }

  get room(): Room {
    return roomOf(this.member.documents, (round) => this.#clock.date() >= this.timesOf(round).ends);
  }

  timesOf(round: Round): RoundTimes {
    return this.#roundClock.timesOf(round, this.member);
  }

  /** The player's time in a timed round, at a moment by this device's clock. */
  secondsIn(round: Round, at: number): number {
    const { documents, own } = this.member;
    const zero = this.#roundClock.zeroOf(round, this.timesOf(round).begins, documents, own);
    // A clock that is set back wins no time that has been told already.
    const told = entryIn(own, round)?.seconds ?? 0;
    return Math.min(round.minutes * 60, Math.max(told, Math.floor((at - zero) / 1000)));
  }

  /** For when the device wakes or its network changes, since the socket may be dead without knowing it. */
  readonly reconnect = (): void => {
    if (this.#isOpen) this.member.connect();
  };

  /** Takes a seat once the room's documents are in, or closes the visit and says why it cannot. */
  async enter(name: string, expectsOthers: boolean): Promise<EntryProblem | undefined> {
    const problem = await this.#lookAround(expectsOthers);
    if (problem) this.close();
    else if (this.member.own?.left === false) this.member.rename(name);
    else {
      // The key is stored before anything is signed with it, so that a reload cannot leave a ghost in the seat.
      await this.#save();
      this.member.join(name);
    }
    return problem;
  }

  /** Resolves to whether the broker's documents have come in. */
  untilOnline(): Promise<boolean> {
    return this.#until(() => this.member.connection === 'online', CONNECT_MS);
  }

  /** Resolves to whether the broker has come to hold every document that this device does. */
  untilRepaired(): Promise<boolean> {
    return this.#until(() => this.member.unheard.length === 0, CONNECT_MS);
  }

  async leave(): Promise<void> {
    this.member.leave();
    await Promise.all([this.#save(), this.#until(() => this.member.isHeard, GOODBYE_MS)]);
    this.close();
  }

  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#saving);
    this.member.close();
  }

  async #lookAround(expectsOthers: boolean): Promise<EntryProblem | undefined> {
    const { member } = this;
    const isOnline = (): boolean => member.connection === 'online';
    const hasOthers = (): boolean => member.documents.length > 0 || member.needsUpdate;
    const isReady =
      (await this.untilOnline()) && (!expectsOthers || (await this.#until(hasOthers, EMPTY_ROOM_MS)));
    if (member.connection === 'refused') return { code: 'turned-away' };
    if (!isReady)
      return isOnline()
        ? { code: 'no-such-room', room: formatCode(this.code) }
        : { code: 'broker-unreachable' };
    if (member.needsUpdate && member.documents.length === 0) return { code: 'needs-update' };
    return member.isFull ? { code: 'room-full' } : undefined;
  }

  #until(condition: () => boolean, ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const giveUpAt = this.#clock.ticks() + ms;
      const check = (): void => {
        if (condition() || this.#clock.ticks() >= giveUpAt) resolve(condition());
        else setTimeout(check, 50);
      };
      check();
    });
  }

  #changed(justFrom?: string): void {
    const { member } = this;
    const author = member.documents.find(({ id }) => id === justFrom && id !== member.id);
    if (author) this.#roundClock.hear(author);
    for (const { id } of member.documents) this.#roundClock.notePresence(id, member.isAway(id));
    if (justFrom === member.id) void this.#save();
    else if (member.own) this.#saving ??= setTimeout(() => void this.#save(), SAVE_EVERY_MS);
    if (this.#isNotifying) return;
    this.#isNotifying = true;
    queueMicrotask(() => {
      this.#isNotifying = false;
      if (this.#isOpen) this.changes.value++;
    });
  }

  #save(): Promise<void> {
    clearTimeout(this.#saving);
    this.#saving = undefined;
    const { sealed, own } = this.member;
    return this.#keep({
      ...this.#saved,
      documents: sealed,
      startTimes: this.#roundClock.startTimes,
      isSeated: own?.left === false,
      savedAt: this.#clock.date(),
    });
  }
}
