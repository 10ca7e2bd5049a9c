import type { DealId } from '../core/deal';
import type { CalendarDate } from './calendar';
import type { Attempt, GameRecord } from './record';

export interface Write {
  readonly record: GameRecord;
  /** False when only the clock has moved on. */
  readonly isChange: boolean;
  /** Its name in the journal, where it takes the place of the same page's write before it. */
  readonly key: string;
}

export interface Saved {
  /** The id that the page should know its game by. */
  readonly id: string;
  /** Whether that record also has changes from elsewhere. */
  readonly hasMore: boolean;
}

/** What play needs of storage, which `storage/game-store.ts` gives. Nothing here throws. */
export interface RecordStore {
  /** Resolves to nothing if the game could not be saved. */
  save(write: Write): Promise<Saved | undefined>;
  /** `unreadable` tells a record that cannot be used from one that does not exist. */
  get(id: string): Promise<GameRecord | 'unreadable' | undefined>;
  /** Newest first, whatever their origin. */
  ofDeal(game: string, deal: DealId): Promise<GameRecord[]>;
  /** The attempts at one date's puzzle, or at every date's. Newest first. */
  ofDaily(game: string, date?: CalendarDate): Promise<GameRecord[]>;
  /** The attempt of a series that was last played, or dealt. */
  current(series: string): Promise<Attempt | undefined>;
  /** Unless it `displaces`, it gives way to an unfinished game. Resolves to false if it did. */
  makeCurrent(attempt: Attempt, since: number, displaces: boolean): Promise<boolean>;
  /** A game's latest moves, if storage has not taken them. Whoever takes them goes on saving them. */
  takeStranded(id: string): Write | undefined;
  reportDamage(): void;
}
