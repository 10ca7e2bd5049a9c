import { batch, computed, signal, type Signal } from '@preact/signals-core';
import type { Connection } from '../relay/link';
import type { Device } from './device';
import { OwnRound } from './own-round';
import { entryIn, gameOf, isOver, keyOf, type Room, type Round } from './room';
import type { Row } from './standings';
import type { Visit } from './visit';
import { Places } from './places';

const LAST_MINUTE_MS = 60_000;

/** A live room as time passes: its rounds, the player's part in the latest, and the places that they earn. */
export class LiveRace {
  /** Worked out again at each message and each second, since time alone can end a round or free a seat. */
  readonly room: Signal<Room>;
  readonly round = computed(() => this.room.value.rounds.at(-1));
  readonly rows = computed(() => this.rowsOf(this.round.value));
  readonly connection = signal<Connection>('connecting');
  readonly needsUpdate = signal(false);
  readonly msLeft = signal(0);
  /** Whether the player has finished the latest round, given it up or run out of time. */
  readonly isDone = signal(false);
  readonly isRacing = computed(() => this.#own.value !== undefined);
  readonly isLastMinute = computed(() => this.isRacing.value && this.msLeft.value <= LAST_MINUTE_MS);
  /** What the player should be looking at. Nothing while that is still being read from storage. */
  readonly stage = signal<OwnRound | 'room' | 'elsewhere' | undefined>(undefined);
  /** A round whose end the player has not seen, having been away or still celebrating when the next began. */
  readonly missedRound = signal<Round | undefined>(undefined);
  /** A win that arrived after its round was over, and so changed the standings. */
  readonly lateWin = signal<{ readonly round: number; readonly row: Row } | undefined>(undefined);
  readonly #device: Device;
  readonly #visit: Visit;
  readonly #celebrationMs: () => number;
  readonly #own = signal<OwnRound | undefined>(undefined);
  readonly #places: Places;
  /** Who had finished each round, when it was last seen to be over. */
  readonly #finishers = new Map<string, readonly string[]>();
  #tableStaysUntil = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(device: Device, visit: Visit, celebrationMs: () => number) {
    this.#device = device;
    this.#visit = visit;
    this.#celebrationMs = celebrationMs;
    this.#places = new Places(device, visit.member.id);
    this.room = signal(visit.room);
    visit.changes.subscribe(this.#update.bind(this));
  }

  rowsOf(round: Round | undefined): Row[] {
    const { id, isAway } = this.#visit.member;
    const isOn = round !== undefined && !isOver(round);
    return (round?.standings ?? []).map((one) => {
      // Until the round is over, one who is absent may still join it.
      const state = one.state === 'absent' && isOn ? 'playing' : one.state;
      const remark = state === 'playing' && isAway(one.id) ? 'away' : one.assisted ? 'assisted' : undefined;
      return { ...one, state, isOwn: one.id === id, remark };
    });
  }

  /** Gives up the round that is on now, if the player then agrees. */
  async concede(askPlayer: () => Promise<boolean>): Promise<void> {
    const own = this.#own.value;
    if (own && (await askPlayer())) own.end('gave-up');
  }

  async leave(): Promise<void> {
    await this.#visit.leave();
    clearTimeout(this.#timer);
  }

  /** Two tabs with one key would each overwrite the other's document, so the newer tab has the seat. */
  yieldSeat(): void {
    clearTimeout(this.#timer);
    this.#own.value?.release();
    this.#visit.close();
    this.stage.value = 'elsewhere';
  }

  #update(): void {
    const { member, room } = this.#visit;
    const round = room.rounds.at(-1);
    const msLeft = round ? Math.max(0, this.#visit.timesOf(round).ends - this.#device.clock.date()) : 0;
    batch(() => {
      this.room.value = room;
      this.connection.value = member.connection;
      this.needsUpdate.value = member.needsUpdate;
      this.msLeft.value = msLeft;
      this.isDone.value = round !== undefined && entryIn(member.own, round)?.end !== undefined;
      this.#follow(round, room.rounds.at(-2));
    });
    void this.#places.record(room);
    // Until then the documents come one by one, and a win that was in time would look late.
    if (member.connection === 'online')
      for (const past of room.rounds.filter(isOver)) this.#noteFinishers(past);
    clearTimeout(this.#timer);
    // On the beat of the round's clock.
    this.#timer = setTimeout(this.#update.bind(this), msLeft % 1000 || 1000);
  }

  #follow(round: Round | undefined, previous: Round | undefined): void {
    const { member } = this.#visit;
    const now = this.#device.clock.date();
    const game = round && gameOf(round);
    const entry = round && entryIn(member.own, round);
    const isIn = game && round.roster.includes(member.id) && (entry ? !entry.end : !isOver(round));
    const own = this.#own.value;
    if (own && (!isIn || keyOf(own.round) !== keyOf(round))) {
      if (own.isCelebrating) this.#tableStaysUntil = now + this.#celebrationMs();
      own.abandon();
      this.#own.value = undefined;
    }
    if (isIn && member.own?.left === false && !this.#own.value) {
      if (previous && !entryIn(member.own, round)?.moves) this.missedRound.value = previous;
      this.#join(new OwnRound(this.#device, this.#visit, game, round));
    }
    if (round?.isClosed) this.#own.value?.close();
    this.#own.value?.tick();
    if (!this.#own.value && now >= this.#tableStaysUntil) this.stage.value = 'room';
  }

  #join(own: OwnRound): void {
    this.#own.value = own;
    own.countdown.subscribe((seconds) => {
      if (seconds !== undefined) this.stage.value = own;
    });
  }

  #noteFinishers(round: Round): void {
    const finishers = this.rowsOf(round).filter(({ place }) => place);
    const known = this.#finishers.get(keyOf(round));
    const row = known && finishers.find(({ id }) => !known.includes(id));
    this.#finishers.set(
      keyOf(round),
      finishers.map(({ id }) => id),
    );
    if (row) this.lateWin.value = { round: round.round, row };
  }
}
