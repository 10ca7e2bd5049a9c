import { hasBegun, type GameRecord } from './record';
import { sameStamp, type RecordStore, type Stamp, type StoredRecord, type Write } from './record-store';

/** One tab's hold on one stored game: what it last saw there, and what it has changed since. */
export class SaveSlot {
  readonly #store: RecordStore;
  readonly #randomId: () => string;
  readonly #writer: string;
  #id: string;
  #spareId: string;
  #base: Stamp | null;
  #stamp: Stamp | null;

  constructor(store: RecordStore, randomId: () => string, id: string, seen: Stamp | null) {
    this.#store = store;
    this.#randomId = randomId;
    this.#writer = randomId();
    this.#id = id;
    this.#spareId = this.#branch();
    this.#base = seen;
    this.#stamp = seen;
  }

  /** Carries on a write that an earlier page could not finish. */
  adopt({ base, spareId }: Write): void {
    this.#base = base;
    this.#spareId = spareId;
  }

  /** The record's id, which changes if the game has to be saved apart from another tab's. */
  get id(): string {
    return this.#id;
  }

  /** Whether a stored record is another tab's later work, which this one can take over without loss. */
  isBehind(stored: StoredRecord): boolean {
    const allSaved = sameStamp(this.#stamp, this.#base);
    return allSaved && stored.stamp.writer !== this.#writer && !sameStamp(stored.stamp, this.#base);
  }

  saveChange(record: GameRecord): Promise<void> {
    this.#stamp = { writer: this.#writer, revision: (this.#stamp?.revision ?? 0) + 1 };
    return this.saveClock(record);
  }

  async saveClock(record: GameRecord): Promise<void> {
    const stamp = this.#stamp;
    if (!stamp || !hasBegun(record)) return;
    const write = { record: { ...record, id: this.#id, stamp }, base: this.#base, spareId: this.#spareId };
    const id = await this.#store.save(write);
    if (!id) return;
    this.#base = stamp;
    if (id === this.#spareId) {
      this.#id = id;
      this.#spareId = this.#branch();
    }
  }

  /** An id for another line of the same attempt. */
  #branch(): string {
    return `${this.#id.replace(/~.*/, '')}~${this.#randomId()}`;
  }
}
