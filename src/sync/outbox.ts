import { LETTERS, nextSequence, pairedPeers, type Pairing } from './pairing';
import { Packer } from './parcel';
import type { Replica } from './replica';

/** With more changes than this, the older ones wait until two devices are open together. */
const MOST_WAITING = 600;

/** The last letter is sent again at every move, so past this size a new item begins another. */
const FULL_BYTES = 4000;

/** Letters that other devices can read later, which hold this one's recent changes. */
export class Outbox {
  /** Whether a game has been left out because no message can hold it. */
  hasTooLong = false;
  readonly #pairing: Pairing;
  readonly #replica: Replica;
  readonly #packer: Packer;

  constructor(pairing: Pairing, replica: Replica) {
    this.#pairing = pairing;
    this.#replica = replica;
    this.#packer = new Packer(replica);
  }

  /** Writes what has changed into letters. Resolves to whether there was more than they take. */
  async fill(now: number): Promise<boolean> {
    const pairing = this.#pairing;
    const unsent = await this.#replica.unsent();
    const changed = pairing.wantsAll ? await this.#replica.everything() : unsent;
    if (!unsent || !changed) return false;
    pairing.wantsAll = false;
    if (changed.length + pairing.waiting.length === 0) return false;
    const latest = changed.sort((a, b) => a.at - b.at).map(({ key }) => key);
    pairing.waiting = [...new Set([...pairing.waiting, ...latest])].slice(-MOST_WAITING);
    // The notes go before the items are read, so that a change made meanwhile leaves a new one.
    const isNoted = await this.#replica.save(
      pairing,
      unsent.map(({ key }) => key),
    );
    if (isNoted) await this.#write(now);
    await this.#replica.save(pairing, []);
    return changed.length > MOST_WAITING;
  }

  /** Drops the finished letters that every other device has merged, so that nobody fetches them again. */
  dropTaken(): void {
    const { letters } = this.#pairing;
    const peers = pairedPeers(this.#pairing);
    const isWanted = (sequence: number): boolean =>
      peers.length === 0 || peers.some(([, { hasTaken }]) => !hasTaken.includes(sequence));
    this.#pairing.letters = letters.filter(
      (letter) => letter === letters.at(-1) || isWanted(letter.sequence),
    );
  }

  async #write(now: number): Promise<void> {
    const pairing = this.#pairing;
    const last = pairing.letters.at(-1);
    const goesOn =
      last && (last.parcel.length < FULL_BYTES || pairing.waiting.every((key) => last.items.includes(key)));
    let slot = goesOn ? last.slot : ((last?.slot ?? 0) % LETTERS) + 1;
    if (goesOn) pairing.waiting = [...new Set([...last.items, ...pairing.waiting])];
    while (pairing.waiting.length > 0) {
      const packed = await this.#packer.pack(pairing.waiting);
      if (!packed) return;
      const items = pairing.waiting.splice(0, packed.count);
      this.hasTooLong ||= packed.isTooLong;
      if (packed.isTooLong) continue;
      const letter = { slot, sequence: nextSequence(pairing, now), at: now, items, parcel: packed.parcel };
      pairing.letters = [...pairing.letters.filter((old) => old.slot !== slot), letter];
      slot = (slot % LETTERS) + 1;
    }
  }
}
