import type { DealId } from '../core/deal';
import type { CalendarDate } from './calendar';
import type { Attempt, GameRecord } from './record';

/** Who last changed a stored game, and how many changes they had made by then. */
export interface Stamp {
  readonly writer: string;
  readonly revision: number;
}

export type StoredRecord = GameRecord & { readonly stamp: Stamp };

export interface Write {
  readonly record: StoredRecord;
  /** The stamp that the writer last saw in storage. */
  readonly base: Stamp | null;
  /** The id to save under if another tab has changed the game since. */
  readonly spareId: string;
}

export const sameStamp = (a: Stamp | null, b: Stamp | null): boolean =>
  a?.writer === b?.writer && a?.revision === b?.revision;

/** What play needs of storage, which `storage/game-store.ts` gives. Nothing here throws. */
export interface RecordStore {
  /** Resolves to the id that holds the game, or to nothing if it could not be saved. */
  save(write: Write): Promise<string | undefined>;
  /** `unreadable` tells a record that cannot be used from one that does not exist. */
  get(id: string): Promise<StoredRecord | 'unreadable' | undefined>;
  /** Newest first, whatever their origin. */
  ofDeal(game: string, deal: DealId): Promise<StoredRecord[]>;
  /** The attempts at one date's puzzle, or at every date's. Newest first. */
  ofDaily(game: string, date?: CalendarDate): Promise<StoredRecord[]>;
  /** The attempt of a series that was last played, or dealt. */
  current(series: string): Promise<Attempt | undefined>;
  /** Unless it `displaces`, it gives way to an unfinished game. Resolves to false if it did. */
  makeCurrent(attempt: Attempt, since: number, displaces: boolean): Promise<boolean>;
  /** A game's latest moves, if storage has not taken them. Whoever takes them goes on saving them. */
  takeStranded(id: string): Write | undefined;
  reportDamage(): void;
}
