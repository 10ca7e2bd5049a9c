import { hasBegun, type GameRecord, type RaceNotes } from '../play/record';
import { identityOf } from '../relay/envelope';
import { attemptIn, type Device } from './device';
import { gameOf, isOver, keyOf, type Room, type Round } from './room';
import { Visit, type SavedRoom } from './visit';

type Recorder = Pick<Device, 'attemptsAt' | 'clock' | 'tell'>;

/** What a race's record has yet to be told: its place, or else that its time is up. */
function notesFor(
  record: GameRecord,
  round: Round,
  place: number | undefined,
  now: number,
): RaceNotes | undefined {
  const { origin, status } = record;
  if (origin.kind !== 'race' || !hasBegun(record)) return undefined;
  if (!place) return status === 'playing' && now < (origin.until ?? Infinity) ? { until: now } : undefined;
  if (status !== 'won' || (origin.place ?? 0) >= place) return undefined;
  return isOver(round) || origin.place !== undefined ? { place } : { placeSoFar: place };
}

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
      const { place, state } = round.standings.find(({ id }) => id === this.#id) ?? {};
      // The next round may have begun while the app was closed.
      const isCutShort = state === 'out-of-time' && round !== rounds.at(-1);
      const news = [place, isOver(round)].join();
      if (!(place || isCutShort) || this.#recorded.get(keyOf(round)) === news) continue;
      this.#recorded.set(keyOf(round), news);
      this.#writing = this.#writing.then(() => this.#write(round, place));
    }
    return this.#writing;
  }

  async #write(round: Round, place: number | undefined): Promise<void> {
    const game = gameOf(round);
    if (!game) return;
    const { session, slot } = await attemptIn(this.#device, game, round);
    const notes = notesFor(session.record, round, place, this.#device.clock.date());
    if (!notes || !session.noteRace(notes)) return;
    await slot.saveChange(session.record);
    this.#device.tell('saved');
  }
}

/** For a player who left before a round was over. It listens under another key, so it takes no seat from any tab. */
export async function catchUpOnPlaces(device: Recorder, saved: SavedRoom): Promise<void> {
  const visit = new Visit({ ...saved, secret: identityOf().secret }, () => Promise.resolve(), device.clock);
  const { id } = identityOf(saved.secret);
  // A broker that has forgotten a rival cannot say how they did. A win that was made offline must reach it first.
  const knowsRivals = (await visit.untilOnline()) && visit.member.unheard.every((other) => other === id);
  if (knowsRivals && (await visit.untilRepaired())) await new Places(device, id).record(visit.room);
  visit.close();
}
