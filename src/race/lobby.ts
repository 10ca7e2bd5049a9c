import { computed, signal, type ReadonlySignal } from '@preact/signals-core';
import type { Game } from '../games/catalogue';
import type { Clock } from '../play/stopwatch';
import { nextAfter, type Entry, type Terms } from './document';
import { entryIn, gameOf, isOver, nextRoster, type Player, type Room } from './room';
import type { Visit } from './visit';

/** So that everyone sees the podium, and a tap meant for Give up cannot land on Rematch. */
const PODIUM_MS = 3000;

type Obstacle = 'no-seat' | 'podium' | 'round-is-on' | 'unknown-game' | 'offline';

export interface LobbyPlayer extends Player {
  readonly isOwn: boolean;
  readonly presence: 'left' | 'away' | 'watching' | undefined;
}

export interface LobbyState {
  readonly players: readonly LobbyPlayer[];
  readonly seatsTaken: number;
  readonly hasSeat: boolean;
  readonly terms: Terms;
  readonly hasRaced: boolean;
  readonly isRoundOver: boolean;
  readonly canStart: boolean;
  /** Whether the player may end the round, because all who are still playing have gone. */
  readonly canEnd: boolean;
  /** Why a round cannot start, or what the player should know before starting one. */
  readonly note: Obstacle | 'dealing' | 'others-away' | 'alone' | undefined;
}

export interface LobbyParts {
  readonly clock: Clock;
  /** A fresh deal that is proved winnable, which nobody can have practised. Nothing if the solver has failed. */
  readonly findDeal: (game: Game) => Promise<number | undefined>;
  /** Asks whether to end a round that absent players have not finished. */
  readonly askToCutShort: () => Promise<boolean>;
}

/** Who is in the room, the terms of the next round, and starting it. */
export class Lobby {
  readonly state = computed(() => this.#stateOf(this.#room.value));
  readonly #visit: Visit;
  readonly #room: ReadonlySignal<Room>;
  readonly #parts: LobbyParts;
  readonly #isDealing = signal(false);
  #lastSeenRunning = -Infinity;

  constructor(visit: Visit, room: ReadonlySignal<Room>, parts: LobbyParts) {
    this.#visit = visit;
    this.#room = room;
    this.#parts = parts;
    room.subscribe(({ rounds }) => {
      const last = rounds.at(-1);
      if (last && !isOver(last)) this.#lastSeenRunning = parts.clock.date();
    });
  }

  choose(terms: Terms): void {
    this.#visit.member.choose(terms);
  }

  /** Resolves to `no-deal` if the solver could not give one. */
  async start(): Promise<'no-deal' | undefined> {
    const { room } = this.#visit;
    const last = room.rounds.at(-1);
    if (this.#obstacle(room) || (last && !isOver(last) && !(await this.#parts.askToCutShort())))
      return undefined;
    return this.#visit.room.rounds.at(-1)?.round === last?.round ? this.#startRound() : undefined;
  }

  /** Ends the round without starting another. */
  async end(): Promise<void> {
    const asked = this.#entryToClose(this.#visit.room);
    if (!asked || !(await this.#parts.askToCutShort())) return;
    // Someone may have come back while the question stood.
    const entry = this.#entryToClose(this.#visit.room);
    if (entry?.round === asked.round) this.#visit.member.report({ ...entry, closes: true });
  }

  #entryToClose({ rounds }: Room): Entry | undefined {
    const { member, isGone } = this.#visit;
    const last = rounds.at(-1);
    const playing = last?.standings.filter(({ state }) => state === 'playing') ?? [];
    return last && playing.length > 0 && playing.every(({ id }) => isGone(id))
      ? entryIn(member.own, last)
      : undefined;
  }

  #stateOf(room: Room): LobbyState {
    const { member, isGone } = this.#visit;
    const roster = nextRoster(room, isGone);
    const last = room.rounds.at(-1);
    const presenceOf = ({ id, left }: Player): LobbyPlayer['presence'] =>
      left ? 'left' : member.isAway(id) ? 'away' : roster.includes(id) ? undefined : 'watching';
    const hindrance = this.#isDealing.value ? 'dealing' : this.#obstacle(room);
    const caution = last && !isOver(last) ? 'others-away' : roster.length === 1 ? 'alone' : undefined;
    return {
      players: room.players
        .filter(({ left, wins }) => !left || wins > 0)
        .map((player) => ({ ...player, isOwn: player.id === member.id, presence: presenceOf(player) })),
      seatsTaken: roster.length,
      hasSeat: roster.includes(member.id),
      terms: room.terms,
      hasRaced: last !== undefined,
      isRoundOver: last !== undefined && isOver(last),
      canStart: hindrance === undefined,
      canEnd: this.#entryToClose(room) !== undefined,
      note: hindrance ?? caution,
    };
  }

  #obstacle(room: Room): Obstacle | undefined {
    const { isGone, member } = this.#visit;
    if (!nextRoster(room, isGone).includes(member.id)) return 'no-seat';
    const last = room.rounds.at(-1);
    if (last && isOver(last) && this.#parts.clock.date() < this.#lastSeenRunning + PODIUM_MS) return 'podium';
    if (last?.standings.some(({ id, state }) => state === 'playing' && !isGone(id))) return 'round-is-on';
    if (!gameOf(room.terms)) return 'unknown-game';
    return member.connection === 'online' ? undefined : 'offline';
  }

  async #startRound(): Promise<'no-deal' | undefined> {
    const before = this.#visit.room;
    const game = gameOf(before.terms);
    if (!game || this.#isDealing.value || this.#obstacle(before)) return undefined;
    const round = nextAfter(before.rounds.map((one) => one.round));
    this.#isDealing.value = true;
    const deal = await this.#parts.findDeal(game);
    this.#isDealing.value = false;
    const { room, member, isGone } = this.#visit;
    // Someone else may have started, or changed the game, in the meantime.
    if (room.rounds.at(-1)?.round === round || this.#obstacle(room)) return undefined;
    if (deal === undefined) return 'no-deal';
    if (room.terms.game !== game.id) return this.#startRound();
    member.propose({
      ...room.terms,
      round,
      deal,
      roster: nextRoster(room, isGone),
      at: this.#parts.clock.date(),
    });
    return undefined;
  }
}
