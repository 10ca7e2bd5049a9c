import { identityOf } from '../relay/envelope';
import { attemptIn, type Device } from './device';
import { gameOf, isOver, keyOf, type Room, type Round } from './room';
import { Visit, type SavedRoom } from './visit';

type Recorder = Pick<Device, 'attemptsAt' | 'clock' | 'tell'>;

/** Keeps the records of one player's races in step with their places, which a late result can still lower. */
export class Places {
  readonly #device: Recorder;
  readonly #id: string;
  readonly #recorded = new Map<string, string>();
  /** One write at a time, since each starts from the record as the last one left it. */
  #writing = Promise.resolve();

  constructor(device: Recorder, id: string) {
    this.#device = device;
    this.#id = id;
  }

  record({ rounds }: Room): Promise<void> {
    for (const round of rounds) {
      const place = round.standings.find(({ id }) => id === this.#id)?.place;
      const news = [place, isOver(round)].join();
      if (!place || this.#recorded.get(keyOf(round)) === news) continue;
      this.#recorded.set(keyOf(round), news);
      this.#writing = this.#writing.then(() => this.#write(round, place));
    }
    return this.#writing;
  }

  async #write(round: Round, place: number): Promise<void> {
    const game = gameOf(round);
    if (!game) return;
    const { session, slot } = await attemptIn(this.#device, game, round);
    const { origin } = session.record;
    if (!session.isWon || origin.kind !== 'race' || (origin.place ?? 0) >= place) return;
    const isFinal = isOver(round) || origin.place !== undefined;
    if (!session.noteRace(isFinal ? { place } : { placeSoFar: place })) return;
    await slot.saveChange(session.record);
    this.#device.tell('saved');
  }
}

/** For a player who left before a round was over. It listens under another key, so it takes no seat from any tab. */
export async function catchUpOnPlaces(device: Recorder, saved: SavedRoom): Promise<void> {
  const visit = new Visit({ ...saved, secret: identityOf().secret }, () => Promise.resolve(), device.clock);
  if (await visit.untilOnline()) await new Places(device, identityOf(saved.secret).id).record(visit.room);
  visit.close();
}
