import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { fingerprintOf } from '../play/revisions';
import { BUCKETS, type Header, type Message, type Of } from './message';
import { Packer } from './parcel';
import type { Replica } from './replica';

/*
 * Two devices that are open together compare all that they have. Items fall into buckets, and each device asks for the
 * buckets whose digests differ, a piece at a time. Nothing is remembered: after a break, the finished buckets are alike.
 */

/** After this, a question is asked again. */
const PATIENCE_MS = 10_000;

const LISTING_LIFE_MS = 2000;

interface Listing {
  /** In order of `place`. */
  readonly items: readonly { readonly key: string; readonly bucket: number; readonly place: string }[];
  readonly digests: string[];
}

async function listingOf(replica: Replica): Promise<Listing | undefined> {
  const items = (await replica.everything())?.map(({ key, mark }) => {
    const bucket = parseInt(fingerprintOf(key), 36) % BUCKETS;
    return { key, mark, bucket, place: bucket.toString(16).padStart(2, '0') + key };
  });
  if (!items) return undefined;
  const texts = new Array<string>(BUCKETS).fill('');
  for (const { key, mark, bucket } of items.sort((a, b) => (a.place < b.place ? -1 : 1)))
    texts[bucket] = `${texts[bucket] ?? ''}${key}${mark}`;
  return { items, digests: texts.map((text) => text && bytesToHex(sha256(utf8ToBytes(text))).slice(0, 12)) };
}

export interface CatchUpParts {
  readonly replica: Replica;
  readonly send: (header: Header, parcel?: Uint8Array) => void;
  /** Resolves to false if storage has failed. */
  readonly take: (parcel: Uint8Array) => Promise<boolean>;
  readonly isHere: (device: string) => boolean;
  readonly onProgress: () => void;
}

type Piece = Message & { readonly header: Of<'piece'> };

export class CatchUp {
  /** From 0 to 1, while something that takes several pieces is coming. */
  progress: number | undefined;
  hasTooLong = false;
  readonly #parts: CatchUpParts;
  readonly #packer: Packer;
  /** What this device had when each other one began to ask. */
  readonly #offered = new Map<string, Promise<Listing | undefined>>();
  #awaited: { readonly nonce: number; readonly settle: (piece?: Piece) => void } | undefined;
  #listing: Promise<Listing | undefined> | undefined;
  #pulling: Promise<unknown> = Promise.resolve();

  constructor(parts: CatchUpParts) {
    this.#parts = parts;
    this.#packer = new Packer(parts.replica);
  }

  /** One device at a time, since the second may have nothing more. */
  pull(from: string): Promise<unknown> {
    return (this.#pulling = this.#pulling.then(async () => {
      await this.#pull(from);
      this.progress = undefined;
    }));
  }

  /** For when the device that was asked may have gone. */
  stopWaiting(): void {
    this.#awaited?.settle();
  }

  hearPiece(header: Of<'piece'>, parcel: Uint8Array): void {
    if (header.nonce === this.#awaited?.nonce) this.#awaited.settle({ header, parcel });
  }

  async answer(to: string, { nonce, digests, after }: Of<'ask'>): Promise<void> {
    if (after === '' || !this.#offered.has(to)) this.#offered.set(to, this.#list());
    const own = await this.#offered.get(to);
    const due = own?.items.filter(
      ({ bucket, place }) => place > after && own.digests[bucket] !== digests[bucket],
    );
    const packed = due && (await this.#packer.pack(due.map(({ key }) => key)));
    const left = (due?.length ?? 0) - (packed?.count ?? 0);
    if (!packed || left === 0) this.#offered.delete(to);
    if (!packed) return;
    this.hasTooLong ||= packed.isTooLong;
    this.#parts.send(
      { type: 'piece', to, nonce, last: due[packed.count - 1]?.place ?? '', left },
      packed.parcel,
    );
  }

  /** Two devices ask each other at about the same time, and one listing serves both. Letters bring what changes meanwhile. */
  #list(): Promise<Listing | undefined> {
    return (this.#listing ??= listingOf(this.#parts.replica).finally(() => {
      setTimeout(() => (this.#listing = undefined), LISTING_LIFE_MS);
    }));
  }

  /** For a change that is too large for letters. */
  forgetListing(): void {
    this.#listing = undefined;
  }

  async #pull(from: string): Promise<void> {
    const { isHere, take, onProgress } = this.#parts;
    const own = isHere(from) ? await this.#list() : undefined;
    if (!own) return;
    let piece = await this.#ask(from, own.digests, '');
    const atFirst = piece?.header.left ?? 0;
    while (piece) {
      const { last, left } = piece.header;
      if (atFirst > 0) this.progress = Math.max(0, 1 - left / atFirst);
      onProgress();
      // The other device packs the next while this one merges.
      const next = left > 0 ? this.#ask(from, own.digests, last) : undefined;
      const isTaken = await take(piece.parcel);
      this.forgetListing();
      piece = await next;
      if (!isTaken) return;
    }
  }

  async #ask(to: string, digests: string[], after: string): Promise<Piece | undefined> {
    while (this.#parts.isHere(to)) {
      const nonce = Math.floor(Math.random() * 2 ** 48);
      let timer: ReturnType<typeof setTimeout> | undefined;
      const piece = await new Promise<Piece | undefined>((settle) => {
        this.#awaited = { nonce, settle };
        // Listing a long history takes the other device a while.
        timer = setTimeout(settle, (after === '' ? 6 : 1) * PATIENCE_MS, undefined);
        this.#parts.send({ type: 'ask', to, nonce, digests, after });
      });
      clearTimeout(timer);
      if (piece) return piece;
    }
    return undefined;
  }
}
