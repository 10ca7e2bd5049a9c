import type { Game } from '../games/catalogue';
import type { CalendarDate } from './calendar';
import {
  blankRecord,
  dailyShelf,
  FREE_PLAY,
  shelfOf,
  type Attempt,
  type GameRecord,
  type Origin,
} from './record';
import { Session } from './session';
import type { Clock } from './stopwatch';
import type { GameStore } from '../storage/game-store';
import { SaveSlot } from './save-slot';
import type { StoredRecord } from '../storage/write';
import type { Chance } from '../ui/shell/device';

/** A game in play, and where it is saved. */
export interface LiveGame {
  readonly session: Session;
  readonly slot: SaveSlot;
}

/** One game id's records. It decides which of them a page, a link or a list opens. */
export class Shelf {
  readonly #game: Game;
  readonly #store: GameStore;
  readonly #clock: Clock;
  readonly #chance: Chance;

  constructor(game: Game, store: GameStore, clock: Clock, chance: Chance) {
    this.#game = game;
    this.#store = store;
    this.#clock = clock;
    this.#chance = chance;
  }

  /** A new attempt, at a random deal unless one is given. */
  begin(deal: number = this.#chance.deal(), origin: Origin = FREE_PLAY): LiveGame {
    return this.#unplayed({
      id: this.#chance.id(),
      game: this.#game.id,
      deal,
      origin,
      hints: 0,
      assisted: false,
    });
  }

  /** Practice from some way into a deal, or nothing unless the moves are legal and stop short of a win. */
  practise(id: string, deal: number, steps: string[]): LiveGame | undefined {
    const now = this.#clock.date();
    const origin = { kind: 'practice', from: steps.length } as const;
    const blank = blankRecord({ id, game: this.#game.id, deal, origin, hints: 0, assisted: false });
    const record = { ...blank, steps, cursor: steps.length, startedAt: now, updatedAt: now };
    const session = Session.resume(this.#game.rules, record, this.#clock);
    return session.ok
      ? { session: session.value, slot: new SaveSlot(this.#store, this.#chance.id, id, null) }
      : undefined;
  }

  /** Another try from where an attempt began. A race cannot be run again, so that becomes free play. */
  retry({ deal, origin, steps }: GameRecord): LiveGame {
    const practice =
      origin.kind === 'practice' && this.practise(this.#chance.id(), deal, steps.slice(0, origin.from));
    return practice || this.begin(deal, origin.kind === 'race' ? FREE_PLAY : origin);
  }

  async current(): Promise<LiveGame> {
    const attempt = await this.#store.current(this.#game.id);
    const live = attempt && (await this.reopen(attempt));
    return live && !live.session.isWon ? live : this.begin();
  }

  /** The last attempt at a deal that has this kind of origin, or a new one. */
  async ofDeal(deal: number, origin: Origin = FREE_PLAY): Promise<LiveGame> {
    // The current game may be a new attempt at this deal that has no record yet.
    const attempt = await this.#store.current(shelfOf({ game: this.#game.id, deal, origin }));
    const current = attempt?.deal === deal ? await this.reopen(attempt) : undefined;
    if (current) return current;
    const records = await this.#store.ofDeal(this.#game.id, deal);
    return (
      this.#firstOf(records.filter((record) => record.origin.kind === origin.kind)) ??
      this.begin(deal, origin)
    );
  }

  /** Nothing if that date's puzzle has never been on the table. */
  async ofDaily(date: CalendarDate): Promise<LiveGame | undefined> {
    const attempt = await this.#store.current(dailyShelf(this.#game.id, date));
    const current = attempt && (await this.reopen(attempt));
    return current ?? this.#firstOf(await this.#store.ofDaily(this.#game.id, date));
  }

  /** One attempt among several at a deal, as a row of the history names it. */
  async byId(id: string): Promise<LiveGame | undefined> {
    const record = await this.#store.get(id);
    return typeof record === 'object' && record.game === this.#game.id ? this.reopen(record) : undefined;
  }

  /** Nothing if its record cannot be read. */
  async reopen(attempt: Attempt): Promise<LiveGame | undefined> {
    const stranded = this.#store.takeStranded(attempt.id);
    if (stranded) {
      const live = this.#resume(stranded.record);
      live?.slot.adopt(stranded);
      return live;
    }
    const record = await this.#store.get(attempt.id);
    if (record === 'unreadable') return undefined;
    return record ? this.#resume(record) : this.#unplayed(attempt);
  }

  /** The same game as another tab has played it on, if one has. */
  async laterCopy({ slot }: LiveGame): Promise<LiveGame | undefined> {
    const record = await this.#store.get(slot.id);
    return typeof record === 'object' && slot.isBehind(record) ? this.#resume(record) : undefined;
  }

  async makeCurrent({ session, slot }: LiveGame): Promise<void> {
    await this.#store.makeCurrent({ ...session.record, id: slot.id }, this.#clock.date());
  }

  #firstOf(records: readonly StoredRecord[]): LiveGame | undefined {
    for (const record of records) {
      const live = this.#resume(record);
      if (live) return live;
    }
    return undefined;
  }

  #unplayed(attempt: Attempt): LiveGame {
    return {
      session: Session.begin(this.#game.rules, attempt, this.#clock),
      slot: new SaveSlot(this.#store, this.#chance.id, attempt.id, null),
    };
  }

  #resume({ stamp, ...record }: StoredRecord): LiveGame | undefined {
    const session = Session.resume(this.#game.rules, record, this.#clock);
    if (session.ok && record.game === this.#game.id) {
      return { session: session.value, slot: new SaveSlot(this.#store, this.#chance.id, record.id, stamp) };
    }
    this.#store.reportDamage();
    return undefined;
  }
}
