import * as v from 'valibot';
import { wholeNumber } from '../play/record';
import type { Database } from './database';
import { allParsed } from './parsed';

const bytes = v.custom<Uint8Array>((value) => value instanceof Uint8Array);

const roomSchema = v.object({
  code: v.string(),
  /** For a reload while the site cannot be asked where its broker is. */
  broker: v.object({ url: v.string(), protocolVersion: v.picklist([4, 5]) }),
  keys: v.object({ room: v.string(), key: bytes }),
  secret: bytes,
  documents: v.array(v.tuple([v.string(), bytes])),
  /** When each start was made, by this device's clock. */
  startTimes: v.record(v.string(), wholeNumber),
  isSeated: v.boolean(),
  savedAt: wholeNumber,
});

type SavedRoom = v.InferOutput<typeof roomSchema>;

/** A broker forgets a room after a day. Its players can bring it back for a while longer. */
const KEPT_MS = 7 * 86_400_000;

/** The player's key for each room, with the documents last seen there. */
export class RoomStore {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Newest first. Those that are too old are removed. */
  async recent(now: number): Promise<SavedRoom[]> {
    const values = await this.#database.read((connection) => connection.getAll('rooms'));
    const rooms = allParsed(roomSchema, values);
    const isOld = ({ savedAt }: SavedRoom): boolean => now - savedAt > KEPT_MS;
    for (const { code } of rooms.filter(isOld))
      void this.#database.write((connection) => connection.delete('rooms', code));
    return rooms.filter((room) => !isOld(room)).sort((a, b) => b.savedAt - a.savedAt);
  }

  async put(room: SavedRoom): Promise<void> {
    // As a read, so that a database which does not answer cannot hold up the room.
    await this.#database.read((connection) => connection.put('rooms', room));
  }
}
