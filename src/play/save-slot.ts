import { hasBegun, type GameRecord } from './record';
import type { RecordStore, Saved, Write } from './record-store';
import { covers, newSitting, revised, revisionsOf, type Revisions } from './revisions';

/** One sitting: a page's hold on one stored game, with the changes that it has seen or made. */
export class SaveSlot {
  readonly #store: RecordStore;
  readonly #sitting: string;
  #id: string;
  #key: string;
  #steps: string;
  #revisions: Revisions;
  #saved: Revisions;

  /** A record that `isStored` came from storage as it stands. */
  constructor(store: RecordStore, randomId: string, record: GameRecord, isStored: boolean) {
    this.#store = store;
    this.#sitting = this.#key = newSitting(randomId, record);
    this.#id = record.id;
    this.#steps = isStored ? record.steps.join() : '';
    this.#revisions = this.#saved = isStored ? revisionsOf(record) : {};
  }

  /** Carries on a write that an earlier page could not finish. */
  adopt({ key }: Write): void {
    this.#key = key;
    this.#saved = {};
  }

  /** The record's id, which changes if the game has to be saved apart from another line of it. */
  get id(): string {
    return this.#id;
  }

  /** Whether a stored record is later work from elsewhere, which this page can take over without loss. */
  isBehind(stored: GameRecord): boolean {
    return covers(revisionsOf(stored), this.#revisions) && !covers(this.#revisions, revisionsOf(stored));
  }

  saveChange(record: GameRecord): Promise<Saved | undefined> {
    const steps = record.steps.join();
    this.#revisions = revised(this.#revisions, this.#sitting, steps !== this.#steps);
    this.#steps = steps;
    return this.saveClock(record);
  }

  async saveClock(record: GameRecord): Promise<Saved | undefined> {
    const revisions = this.#revisions;
    if (!hasBegun(record)) return undefined;
    const saved = await this.#store.save({
      record: { ...record, id: this.#id, revisions },
      isChange: !covers(this.#saved, revisions),
      key: this.#key,
    });
    if (saved) [this.#id, this.#saved] = [saved.id, revisions];
    return saved;
  }
}
