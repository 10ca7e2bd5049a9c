import { ed25519 } from '@noble/curves/ed25519.js';
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { addressOf, lock, unlock, type RoomKeys } from './lock';

/* The envelope stays the same in every version, so that an old app can tell a newer document from garbage. */

const PUBLIC_KEY = 32;
const SIGNATURE = 64;

/** Slow on purpose, so that a broker cannot work back from a room's id to its code. */
export async function keysOf(code: string): Promise<RoomKeys> {
  const bytes = await scryptAsync(code, 'spidercells race', { N: 2 ** 14, r: 8, p: 1, dkLen: 48 });
  return { room: bytesToHex(bytes.subarray(0, 16)), key: bytes.slice(16) };
}

export interface Identity {
  readonly id: string;
  readonly secret: Uint8Array;
  readonly publicKey: Uint8Array;
}

const idOf = (publicKey: Uint8Array): string => bytesToHex(sha256(publicKey)).slice(0, 16);

export function identityOf(secret: Uint8Array = randomBytes(32)): Identity {
  const publicKey = ed25519.getPublicKey(secret);
  return { id: idOf(publicKey), secret, publicKey };
}

/** Locked and signed, for a room whose members do not trust one another. */
export function seal(keys: RoomKeys, author: Identity, document: object): Uint8Array {
  const text = utf8ToBytes(JSON.stringify(document));
  const signature = ed25519.sign(concatBytes(addressOf(keys.room, author.id), text), author.secret);
  return lock(keys, author.id, concatBytes(author.publicKey, signature, text));
}

/** What the owner of `id` sealed, or nothing if the bytes are anything else. */
export function openEnvelope(keys: RoomKeys, id: string, sealed: Uint8Array): unknown {
  const address = addressOf(keys.room, id);
  try {
    const plain = unlock(keys, id, sealed);
    const publicKey = plain.subarray(0, PUBLIC_KEY);
    const signature = plain.subarray(PUBLIC_KEY, PUBLIC_KEY + SIGNATURE);
    const text = plain.subarray(PUBLIC_KEY + SIGNATURE);
    const isOwners =
      idOf(publicKey) === id && ed25519.verify(signature, concatBytes(address, text), publicKey);
    return isOwners ? JSON.parse(new TextDecoder().decode(text)) : undefined;
  } catch {
    return undefined;
  }
}
