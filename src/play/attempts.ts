import type { DealId } from '../core/deal';
import type { Position } from '../core/position';
import type { Line, Move } from '../core/rules';
import type { Game } from '../games/catalogue';
import type { CalendarDate } from './calendar';
import { modeOf } from './modes';
import {
  blankRecord,
  dailySeries,
  FREE_PLAY,
  hasBegun,
  seriesOf,
  type Attempt,
  type GameRecord,
  type Origin,
} from './record';
import type { RecordStore } from './record-store';
import { SaveSlot } from './save-slot';
import { Session } from './session';
import type { Clock } from './stopwatch';

/** The randomness that play is handed. */
export interface Chance {
  readonly id: () => string;
  readonly deal: () => number;
}

/** What leads a player through a table that is not a game of their own. */
export interface Guide {
  readonly mode: 'lesson' | 'puzzle';
  allows(line: Line, move: Move): boolean;
}

/** A game in play, and where it is saved. */
export interface OpenAttempt {
  readonly session: Session;
  readonly slot: SaveSlot;
  readonly guide?: Guide;
}

/** A new try that has had neither a move nor help does not hide the result of an earlier one. */
const isTouched = ({ session: { record } }: OpenAttempt): boolean => hasBegun(record) || record.assisted;

/** One game id's records. It decides which of them a page, a link or a list opens. */
export class Attempts {
  readonly #game: Game;
  readonly #store: RecordStore;
  readonly #clock: Clock;
  readonly #chance: Chance;

  constructor(game: Game, store: RecordStore, clock: Clock, chance: Chance) {
    this.#game = game;
    this.#store = store;
    this.#clock = clock;
    this.#chance = chance;
  }

  /** A new attempt, at a random deal unless one is given. */
  begin(deal: DealId = this.#chance.deal(), origin: Origin = FREE_PLAY): OpenAttempt {
    return this.#unplayed({
      id: this.#chance.id(),
      game: this.#game.id,
      deal,
      origin,
      hints: 0,
      assisted: false,
    });
  }

  /** From a table that is given. The deal's number is only a label. */
  guided(guide: Guide, start: Position, deal: DealId = 1): OpenAttempt {
    const { session, slot } = this.begin(deal);
    return { session: Session.begin(this.#game.rules, session.record, this.#clock, start), slot, guide };
  }

  /** Practice from some way into a deal, or nothing unless the moves are legal and stop short of a win. */
  practise(id: string, deal: DealId, steps: string[]): OpenAttempt | undefined {
    const now = this.#clock.date();
    const origin = { kind: 'practice', from: steps.length } as const;
    const blank = blankRecord({ id, game: this.#game.id, deal, origin, hints: 0, assisted: false });
    const record = { ...blank, steps, cursor: steps.length, startedAt: now, updatedAt: now };
    const session = Session.resume(this.#game.rules, record, this.#clock);
    return session.ok ? this.#inSitting(session.value, false) : undefined;
  }

  /** Another try from where an attempt began. */
  retry({ deal, origin, steps }: GameRecord): OpenAttempt {
    const practice =
      origin.kind === 'practice' && this.practise(this.#chance.id(), deal, steps.slice(0, origin.from));
    return practice || this.begin(deal, modeOf({ origin }).again === 'free' ? FREE_PLAY : origin);
  }

  async current(): Promise<OpenAttempt> {
    const attempt = await this.#store.current(this.#game.id);
    const opened = attempt && (await this.reopen(attempt));
    if (opened && !opened.session.isWon) return opened;
    const dealt = this.begin();
    void this.makeCurrent(dealt, true);
    return dealt;
  }

  /** The last attempt at a deal that has this kind of origin, or a new one. */
  async ofDeal(deal: DealId, origin: Origin = FREE_PLAY): Promise<OpenAttempt> {
    // The current game may be a new attempt at this deal that has no record yet.
    const attempt = await this.#store.current(seriesOf({ game: this.#game.id, deal, origin }));
    const current = attempt?.deal === deal ? await this.reopen(attempt) : undefined;
    if (current && isTouched(current)) return current;
    const records = await this.#store.ofDeal(this.#game.id, deal);
    return (
      this.#firstOf(records.filter((record) => record.origin.kind === origin.kind)) ??
      current ??
      this.begin(deal, origin)
    );
  }

  /** Nothing if that date's puzzle has never been on the table. */
  async ofDaily(date: CalendarDate): Promise<OpenAttempt | undefined> {
    const attempt = await this.#store.current(dailySeries(this.#game.id, date));
    const current = attempt && (await this.reopen(attempt));
    if (current && isTouched(current)) return current;
    return this.#firstOf(await this.#store.ofDaily(this.#game.id, date)) ?? current;
  }

  /** One attempt among several at a deal, as a row of the history names it. */
  async byId(id: string): Promise<OpenAttempt | undefined> {
    const record = await this.#store.get(id);
    return typeof record === 'object' && record.game === this.#game.id ? this.reopen(record) : undefined;
  }

  /** Nothing if its record cannot be read. */
  async reopen(attempt: Attempt): Promise<OpenAttempt | undefined> {
    const stranded = this.#store.takeStranded(attempt.id);
    if (stranded) {
      const opened = this.#resume(stranded.record);
      opened?.slot.adopt(stranded);
      return opened;
    }
    const record = await this.#store.get(attempt.id);
    if (record === 'unreadable') return undefined;
    return record ? this.#resume(record) : this.#unplayed(attempt);
  }

  /** The same game as another tab or device has played it on, if one has. */
  async laterCopy({ slot }: OpenAttempt): Promise<OpenAttempt | undefined> {
    const record = await this.#store.get(slot.id);
    return typeof record === 'object' && slot.isBehind(record) ? this.#resume(record) : undefined;
  }

  /** Unless it `displaces`, it gives way to an unfinished game. Resolves to false if it did. */
  makeCurrent({ session, slot }: OpenAttempt, displaces: boolean): Promise<boolean> {
    return this.#store.makeCurrent({ ...session.record, id: slot.id }, this.#clock.date(), displaces);
  }

  /** The current game of free play, if it is unfinished and is not this one. */
  async unfinishedBesides({ slot }: OpenAttempt): Promise<GameRecord | undefined> {
    const current = await this.#store.current(this.#game.id);
    const record = current && current.id !== slot.id ? await this.#store.get(current.id) : undefined;
    return typeof record === 'object' && record.status === 'playing' ? record : undefined;
  }

  /** The other attempts at the same deal, newest first. */
  async besides({ session, slot }: OpenAttempt): Promise<GameRecord[]> {
    const records = await this.#store.ofDeal(this.#game.id, session.record.deal);
    return records.filter(({ id }) => id !== slot.id);
  }

  #firstOf(records: readonly GameRecord[]): OpenAttempt | undefined {
    for (const record of records) {
      const opened = this.#resume(record);
      if (opened) return opened;
    }
    return undefined;
  }

  #inSitting(session: Session, isStored: boolean): OpenAttempt {
    return { session, slot: new SaveSlot(this.#store, this.#chance.id(), session.record, isStored) };
  }

  #unplayed(attempt: Attempt): OpenAttempt {
    return this.#inSitting(Session.begin(this.#game.rules, attempt, this.#clock), false);
  }

  #resume(record: GameRecord): OpenAttempt | undefined {
    const session = Session.resume(this.#game.rules, record, this.#clock);
    if (session.ok && record.game === this.#game.id) return this.#inSitting(session.value, true);
    this.#store.reportDamage();
    return undefined;
  }
}
