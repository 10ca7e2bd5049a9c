import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { MOST_SEALED_BYTES } from '../relay/lock';
import type { Replica } from './replica';

/* A parcel is a JSON list of items, deflated. */

/** Leaves room for a header and the seal. */
const MOST_PARCEL_BYTES = MOST_SEALED_BYTES - 768;

/** Before deflating, so that a small parcel cannot ask for minutes of replaying. */
const MOST_TEXT_BYTES = 2 ** 20;

const listOf = (texts: readonly string[]): Uint8Array => strToU8(`[${texts.join()}]`);

export const parcelOf = (texts: readonly string[]): Uint8Array => deflateSync(listOf(texts));

/** Nothing if it is no parcel. */
export function itemsIn(parcel: Uint8Array): unknown {
  try {
    const bytes = inflateSync(parcel);
    return bytes.length > MOST_TEXT_BYTES ? undefined : JSON.parse(strFromU8(bytes));
  } catch {
    return undefined;
  }
}

export interface Packed {
  readonly parcel: Uint8Array;
  /** How many of the items it has dealt with, from the first. */
  readonly count: number;
  /** Whether that is one item, which is left out because no parcel can hold it. */
  readonly isTooLong: boolean;
}

/** Fills parcels. It remembers how many items the last one held, so as not to read many more than will fit. */
export class Packer {
  #guess = 64;
  readonly #replica: Replica;

  constructor(replica: Replica) {
    this.#replica = replica;
  }

  async pack(keys: readonly string[]): Promise<Packed | undefined> {
    const texts = await this.#replica.texts(keys.slice(0, this.#guess));
    if (!texts) return undefined;
    for (let count = texts.length; ;) {
      const list = listOf(texts.slice(0, count));
      const parcel = deflateSync(list);
      const fullness = Math.max(parcel.length / MOST_PARCEL_BYTES, list.length / MOST_TEXT_BYTES);
      if (fullness <= 1) {
        if (count < keys.length) this.#guess = Math.max(16, Math.floor(count * Math.min(4, 0.98 / fullness)));
        return { parcel, count, isTooLong: false };
      }
      if (count === 1) return { parcel: parcelOf([]), count, isTooLong: true };
      count = Math.max(1, Math.floor((0.98 * count) / fullness));
    }
  }
}
