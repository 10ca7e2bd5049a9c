import { gcm } from '@noble/ciphers/aes.js';
import { concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

export const MOST_SEALED_BYTES = 16_384;

const NONCE = 12;

export interface RoomKeys {
  /** All that the broker learns of a race's code or a pairing's secret. */
  readonly room: string;
  readonly key: Uint8Array;
}

export const addressOf = (room: string, id: string): Uint8Array => utf8ToBytes(`${room}/${id}/`);

/** Only somebody with the room's key can read it, alter it or move it to another id. */
export function lock({ room, key }: RoomKeys, id: string, plain: Uint8Array): Uint8Array {
  const nonce = randomBytes(NONCE);
  return concatBytes(nonce, gcm(key, nonce, addressOf(room, id)).encrypt(plain));
}

/** Throws unless the bytes were locked for this id. */
export function unlock({ room, key }: RoomKeys, id: string, sealed: Uint8Array): Uint8Array {
  if (sealed.length > MOST_SEALED_BYTES) throw new RangeError('The message is too large.');
  return gcm(key, sealed.subarray(0, NONCE), addressOf(room, id)).decrypt(sealed.subarray(NONCE));
}
