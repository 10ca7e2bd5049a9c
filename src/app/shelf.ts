import type { Game } from '../games/catalogue';
import type { Attempt, GameRecord } from '../play/record';
import { Session } from '../play/session';
import type { Clock } from '../play/stopwatch';
import type { GameStore } from '../storage/game-store';
import { SaveSlot } from '../storage/save-slot';
import type { StoredRecord } from '../storage/write';
import type { Chance } from './chance';

/** A game in play, and where it is saved. */
export interface LiveGame {
  readonly session: Session;
  readonly slot: SaveSlot;
}

const MOST_GIVEN_UP = 8;

/** One game id's free-play records. It decides which of them a page, a link or a list opens. */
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
  begin(deal: number = this.#chance.deal()): LiveGame {
    return this.#unplayed({ id: this.#chance.id(), game: this.#game.id, deal, hints: 0, assisted: false });
  }

  async current(): Promise<LiveGame> {
    const attempt = await this.#store.current(this.#game.id);
    const live = attempt && (await this.reopen(attempt));
    return live && !live.session.isWon ? live : this.begin();
  }

  async ofDeal(deal: number): Promise<LiveGame> {
    // The current game may be a new attempt at this deal that has no record yet.
    const attempt = await this.#store.current(this.#game.id);
    const current = attempt?.deal === deal ? await this.reopen(attempt) : undefined;
    if (current) return current;
    for (const record of await this.#store.ofDeal(this.#game.id, deal)) {
      const live = this.#resume(record);
      if (live) return live;
    }
    return this.begin(deal);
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

  /** Every game in progress and the latest that were given up, apart from the one on the table. */
  async unfinished({ slot }: LiveGame): Promise<GameRecord[]> {
    const playing = await this.#store.latest(this.#game.id, 'playing', Infinity);
    const givenUp = await this.#store.latest(this.#game.id, 'given-up', MOST_GIVEN_UP);
    return [...playing, ...givenUp].filter(({ id }) => id !== slot.id);
  }

  async makeCurrent({ session, slot }: LiveGame): Promise<void> {
    await this.#store.makeCurrent({ ...session.record, id: slot.id }, this.#clock.date());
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
