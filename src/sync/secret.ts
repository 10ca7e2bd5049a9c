import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import type { RoomKeys } from '../relay/lock';

export const SECRET = /^[\da-f]{32}$/;

export const newSecret = (): string => bytesToHex(randomBytes(16));

/** Nobody types a secret, so it is long enough to need no slow hash. */
export function keysOf(secret: string): RoomKeys {
  const bytes = hkdf(sha256, hexToBytes(secret), undefined, utf8ToBytes('spidercells sync'), 48);
  return { room: bytesToHex(bytes.subarray(0, 16)), key: bytes.slice(16) };
}
